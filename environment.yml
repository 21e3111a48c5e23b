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
  - pytest
  - hypothesis
  - regex
  - pip
  - pip:
      - -e .
