"""What people work out, take back or never learn, although no sentence says so."""

import pytest

import symtom

LEFT = "Al puts the key in the jar. Al leaves. "
TIN = 'The label on the tin says "tea". In fact, the tin contains rice. '
OUTCOME = "Bo moves the will to the piano. Bo feels happy. Bo goes to the pub. "
BOTH = "Al and Bo are in the hall. "

CASES = [
    # As it was left
    (LEFT + "Bo enters. Bo moves the key to the bag.", "Where does Bo think Al thinks the key is?", "jar"),
    ("Al locks the gate. Al leaves. Bo enters. Bo unlocks the gate.", "Does Bo think Al thinks the gate is locked?", "yes"),
    ("Al secretly puts the key in the jar. Al leaves. Bo enters. Bo takes the key.", "Where does Bo think Al thinks the key is?", "unknown"),
    # Labels and contents
    (TIN + "Al opens the tin. Al leaves. Bo enters.", "What does Al think Bo thinks is in the tin?", "tea"),
    (TIN + "Al knows that the rice is in the tin. Bo looks at the tin. Al tells Bo where the rice is.", "What does Bo think is in the tin?", "rice"),
    ("Al thinks that the tin contains beans. In fact, the tin contains rice. Bo tells Al that the tin contains rice.", "What does Al think is in the tin?", "rice"),
    (LEFT + "Al returns. Al finds the jar empty.", "Does Al think the key is in the jar?", "no"),
    (BOTH + "The egg box contains the coin. Al leaves. Bo moves the coin to the bag.", "Where does Al think the coin is?", "egg box"),
    # Speech
    ("Al puts the key in the jar. Bo tells Al that Bo will move the key to the bag. Al leaves.", "Where does Al think the key is?", "bag"),
    ("Al puts the key in the jar. Bo tells Al that the key will be put in the bag.", "Did Bo lie to Al?", "no"),
    (BOTH + "Al tells Bo that Al is in the cabin. Al goes to the cellar.", "Where does Bo think Al is?", "cabin"),
    (BOTH + "Al tells Bo that the party is on Monday. Bo tells Al that the party is on Friday.", "When does Bo think the party is?", "Friday"),
    ("Bo knows that the key is in the bag. Al tells Bo that the key is in the jar. Bo does not believe Al.", "Where does Bo think Al thinks the key is?", "jar"),
    (BOTH + "The ice is thick. Bo leaves. The ice becomes thin. Al privately tells Bo that the ice is thin.", "Did Al lie to Bo?", "no"),
    ("Al writes to Bo that the party is on Friday. The message reaches Cy.", "When does Cy think the party is?", "Friday"),
    (BOTH + "Al thinks that the gate is locked. The gate is unlocked.", "Does Al think the gate is locked?", "yes"),
    # Seeing and missing
    (LEFT + "Bo moves the key to the bag. Al secretly sees this. Al does not see this.", "Where does Al think the key is?", "bag"),
    ("Al puts the key in the jar. Bo moves the key to the bag. Al is away.", "Where does Al think the key is?", "jar"),
    ("Al puts the key in the jar. Bo moves the key to the bag. Al does not know that the key is in the bag.", "Where does Al think the key is?", "jar"),
    ("Al puts the key in the jar. Bo moves the key to the bag. Al does not see this.", "Where does Bo think Al thinks the key is?", "jar"),
    (BOTH + "Al thinks that the bridge is open. The bridge secretly becomes closed. Cy enters the hall.", "Does Al think the bridge is open?", "yes"),
    ("Al, Bo and Cy are in the hall. Al privately tells Bo that the party is on Friday. Al breaks the jug. Cy sees all of this.", "When does Cy think the party is?", "unknown"),
    ("Al puts the key in the jar. Bo moves the key to the bag. Al finds the key in the bag.", "Where does Bo think Al thought the key was before Al found it?", "jar"),
    ("Al puts the violin in the case. Bo takes the violin. Bo puts the doll in the case. Al has never opened the case.", "What does Al think is in the case?", "violin"),
    ("Al puts the key in the jar. Bo moves the key to the bag. Al enters.", "Where does Al think the key is?", "jar"),
    ("Al fills the jar. Al leaves. Bo empties the jar. Al returns. Al opens the jar.", "Does Al think the jar is full?", "no"),
    # Flashbacks
    (OUTCOME + "Earlier, Al puts the will in the desk. Al leaves.", "Where does Al think the will is?", "desk"),
    (OUTCOME + "Earlier, Al puts the will in the desk. Then Al leaves.", "Where is the will?", "piano"),
    (OUTCOME + "Earlier, Al puts the will in the desk. Then Al leaves.", "Where does Al think the will is?", "desk"),
    (LEFT + "Al returns. Al wants the key. Al feels happy. Earlier, Bo moves the key to the bag.", "Where does Al think the key is?", "jar"),
    # Words that a story sets against each other
    (BOTH + "The spring is pure. Al leaves. The spring becomes polluted.", "Is the spring pure?", "no"),
    ("In fact, Al is a plumber. Bo thinks that Al is a critic. Al tells Bo that Al is a plumber.", "Does Bo think Al is a critic?", "no"),
    ("Al is a plumber. Bo tells Cy that Al is a father.", "Is Al a plumber?", "yes"),
]  # fmt: skip


@pytest.mark.parametrize(("story", "question", "answer"), CASES)
def test_answer(story: str, question: str, answer: str) -> None:
    assert symtom.read(story, reader="plain").ask(question).answer == answer
