      - name: Clone the students' repositories
        env:
          STUDENT_REPOS_TOKEN: ${{ secrets.STUDENT_REPOS_TOKEN }} # For this step only.
        run: |
          prml-python -m autograder.platforms.ci.cloning \
            @{listed} @{clones} "$GITHUB_SERVER_URL" results/commits.csv
