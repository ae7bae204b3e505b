# Written by `prml ci gitlab`. For a staff-only project: @{folder} holds the solutions.
@{job}:
  image: python:@{python}
  timeout: 2h
  script:
    - |
      rm -rf results # Never publish an earlier run's as this one's.
      if [ "$CI_PROJECT_VISIBILITY" != private ]; then
        echo "This project holds solutions and grades. Make it private."
        exit 1
      fi
    - |
      installed=$(mktemp -d)
      chmod 755 "$installed"
      bash @{folder}/install.sh "$installed"
      PATH=$installed/bin:$PATH
@{clone}    - |
      # A runner's kernel may lack Landlock. In a throwaway container, file modes can stand in.
      confined() {
        if [ "${CI_DISPOSABLE_ENVIRONMENT:-}" = true ] && [ "$(id -u)" = 0 ]; then
          prml-python -m autograder.platforms.closing "$CI_PROJECT_DIR" "$@"
        else
          "$@"
        fi
      }
    - |
      export PRML_CACHE=$CI_PROJECT_DIR/.prml/cache
      confined prml grade @{arguments}
  artifacts:
    # Grading fails when someone needs attention. Everyone else's results are complete.
    when: always
    paths:
      - results/
    reports:
      junit: results/junit.xml
