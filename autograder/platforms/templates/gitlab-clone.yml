    - |
      prml-python -m autograder.platforms.ci.cloning \
        @{listed} @{clones} "$CI_SERVER_URL" results/commits.csv
      unset STUDENT_REPOS_TOKEN
