name: puzzlekit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - ipywidgets
  - jupyterlab
  - matplotlib-base
  - nbval
  - psutil
  - pytest
  - pytest-xdist
  - hypothesis
  - regex
  - pip
  - pip:
      - -e .
