"""What the columns of a class list are called, and what its rows that are no pupils say."""

import re

from howl_tools.classroom.roster.names import plain

_MEANINGS = {
    "first": "first firstname firstnames fname given givenname givennames forename forenames"
    " christianname vorname vornamen prenom prenoms primernombre voornaam",
    "preferred": "preferredname preferredfirstname preferredforename nickname knownas rufname",
    "last": "last lastname lname surname family familyname nachname familienname nomdefamille"
    " apellido apellidos primerapellido apellido1 achternaam cognome sobrenome",
    # The whole name when alone; beside a first name or a surname, the other half.
    "name": "name names nom nombre nombres naam nome",
    "full": "fullname displayname student students pupil pupils child children learner kid kids"
    " lastfirst lastnamefirstname firstlast firstandlastname namevorname nachnamevorname"
    " schuler schulerin schulerinnen schulername kind kinder eleve eleves nomprenom nomcomplet"
    " alumno alumna alumnos estudiante nombrecompleto apellidosynombre nombreyapellidos",
    "id": "sourcedid studentid sisuserid sisid studentnumber idnumber upn email emailaddress",
    "role": "role roles rolle rol usertype",
    "status": "status enrollmentstatus enrolmentstatus",
    "enabled": "enableduser",
    "other": "nr number age dob class grade group gender klasse classe clase curso",
}
_KINDS = {word: kind for kind, words in _MEANINGS.items() for word in words.split()}
_WHOSE = re.compile(
    r"^((student|pupil|child|learner)s??)?(legal)?(?=first|last|full|fam|fore|given|sur|name)"
)
NAME_KINDS = ("first", "preferred", "last", "name", "full")
# Headings that are also somebody's name: Jo Child, Anna Kind.
ALSO_NAMES = re.compile(r"child|kids?|kind(er)?|first|last|given|schuler|learner|nome?|naam")

# By kind of column, the values that mark a row as not a pupil of the class.
_LEAVE_OUT = {
    "role": r".*(teacher|guardian|parent|admin|lehr|enseignant|profesor).*"
    r"|aide|ta|relative|proctor|staff|observer|designer|manager|principal|counselor",
    "status": "tobedeleted|deleted|inactive|withdrawn",
    "enabled": "false|falsch|faux|falso|no|0",
}
# Rows that gradebooks put among the pupils.
FILLER = re.compile(
    r"date|points|points ?possible.*|student, test|test student|(class |overall )?average"
    r"|(grand |sub)?totals?\b.*|summe|gesamt|#.*",
)
# Words of a title above the list or a note below it.
TITLE = re.compile(
    r".*:.*|.*\b(class|classroom|list|roster|register|room|grade|year|term|school|teacher|mrs?|ms"
    r"|export(ed)?|generated|printed|created|report|page \d+|source|notes?"
    r"|students|pupils|rows|records"
    r"|klasse|klassenliste|schule|classe|liste|ecole|clase|lista|curso)\b.*"
)
# What is no name wherever it stands: "Class 2B", "Boys: 14", "Mrs Crane".
REMARK = re.compile(
    r"[^(]*:.*|\d+[a-z]|(boys|girls|jungen|madchen|garcons|filles|ninos|ninas)( \d.*)?"
    r"|(class|klasse|classe|clase|curso|room|grade|year|group|teacher|mrs?|ms)\.? .+"
)


def is_title(text: str) -> bool:
    return bool(TITLE.fullmatch(plain(text)) or REMARK.fullmatch(plain(text)))


def key(heading: str) -> str:
    """A heading without its case, accents, punctuation and remarks in brackets."""
    return re.sub(r"\(.*\)|[\W_]", "", plain(heading[:80]))


def kind(heading: str) -> str | None:
    word = key(heading)
    return _KINDS.get(word) or _KINDS.get(_WHOSE.sub("", word))


def leaves_out(column_kind: str, value: str) -> bool:
    return column_kind in _LEAVE_OUT and bool(re.fullmatch(_LEAVE_OUT[column_kind], plain(value)))
