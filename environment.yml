name: puzzlekit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - hypothesis
  - ipywidgets
  - jupyterlab
  - matplotlib-base
  - nbval
  - pytest
  - regex
  - pip
  - pip:
      - -e .
