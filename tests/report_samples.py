"""Result records to test the reports and the gradebooks with."""

import random

TASK = r"""Show that $\sigma(-a) = 1 - \sigma(a)$ for $a < 0$, and that

$$
\begin{aligned}
\mathbf{w} &= \boldsymbol{\Sigma}^{-1}(\boldsymbol\mu_1 - \boldsymbol{\mu}_2) \\
w_0 + \mathbf{w}^\mathrm{T} \boldsymbol{\phi} &= \ln \frac{p(\mathcal{C}_1)}{p(\mathcal{C}_2)}
\end{aligned}
$$

Write `sigmoid`, with $\mathbf{S}_\mathrm{W} = \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}$ and
$$t = \begin{cases} 1 & \text{if } y > 0 \\ -1 & \text{otherwise} \end{cases}$$
"""
MESSAGE = (
    "sigmoid(a=np.array([1.0]))\n  returned np.array([0.268941])\n"
    "The result[0] is 0.268941, expected 0.731059 (allowed difference 1e-06)"
)
HINT = "The sign of a is flipped: the exponent is -a."
HOSTILE = [
    "<script>window.hacked=1</script>",
    '"><img src=x onerror="window.hacked=1">',
    "=1+1",
    "a;=1+1",
    "\x1b[2J\x9b31m\rred",
    "evil\u202egpj.py",
    "::error::stop",
    "x\n  ::add-mask::1",
    "a ##[error]b",
    "[[ATTACHMENT|/secret]]",
    "a|b`[link](http://example.invalid) **c** ]]>",
    "lone\ud800\x00\uffff",
    "../../up",
]


def law(title="The values are right.", status="passed", **more):
    score = 1.0 if status == "passed" else 0.0
    return {
        "name": "law",
        "title": title,
        "status": status,
        "score": score,
        "max_score": 1.0,
    } | more


def answer(exercise_id, *laws, **more):
    statuses = [each["status"] for each in laws if each["status"] != "passed"]
    return {
        "id": exercise_id,
        "title": "The logistic sigmoid",
        "status": statuses[0] if statuses else "passed",
        "score": sum(each["score"] for each in laws),
        "max_score": sum(each["max_score"] for each in laws),
        "properties": list(laws),
        "notes": [],
    } | more


def submission(student, *answers, **more):
    return {
        "student": student,
        "status": "graded",
        "score": sum(each["score"] for each in answers),
        "max_score": sum(each["max_score"] for each in answers),
        "notes": [],
        "exercises": list(answers),
    } | more


def unreadable(student, max_score, cause="The notebook is not valid JSON.", **more):
    return submission(
        student, status="needs_attention", score=None, max_score=max_score, notes=[cause], **more
    )


def class_of(*submissions):
    exercises = [
        {"id": each["id"], "title": each["title"], "points": each["max_score"], "task": TASK}
        for each in submissions[0]["exercises"]
    ]
    return {"format": 1, "seed": 0, "exercises": exercises, "submissions": list(submissions)}


def small_class():
    right = law("sigmoid(-a) = 1 - sigmoid(a).")
    wrong = law(status="failed", message=MESSAGE, hint=HINT)
    return class_of(
        submission("ada", answer("4.7", right, law()), answer("4.10", law())),
        submission("bob", answer("4.7", right, wrong), answer("4.10", law(status="not_started"))),
        submission("cy", answer("4.7", wrong, wrong), answer("4.10", law(status="timeout"))),
        unreadable("dee", 3.0),
    )


def hostile_class():
    """Each text in every place that a student can reach."""
    derivation = {"holds": 0, "fails": 1, "unread": 0}
    graded = [
        submission(
            text,
            answer(
                "4.7",
                law(status="failed", message=text, hint=HINT),
                notes=[text],
                printed=text,
                derivation=derivation | {"message": text},
            ),
            notes=[text],
            identity={"name": text + " Jr"},
        )
        for text in HOSTILE
    ]
    return class_of(*graded, *(unreadable(text + "2", 1.0, text) for text in HOSTILE))


def large_class(size, failure_rate=0.1, message=MESSAGE):
    """Eight exercises and 20 laws."""
    generator = random.Random(0)
    wrong = law(status="failed", message=message, hint=HINT)
    forms = []
    for position in range(8):
        laws = [law(f"Law {number} holds.") for number in range(2 + position % 2)]
        exercise_id = f"4.{position + 4}"
        forms.append((answer(exercise_id, *laws), answer(exercise_id, wrong, *laws[1:])))
    return class_of(
        *(
            submission(f"s{number}", *(form[generator.random() < failure_rate] for form in forms))
            for number in range(size)
        )
    )
