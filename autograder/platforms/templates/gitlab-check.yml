# Written by `prml ci gitlab --student`. It runs the visible examples, and gives no marks.
@{job}:
  image: python:@{python}
  timeout: 10m
  script:
    - |
      python -m pip install --quiet -r @{folder}/requirements.txt
      python @{folder}/visible_checks.py @{answers}
