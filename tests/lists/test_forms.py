"""Lists as people type and save them, each with its right reading."""

import pytest

from hangman.lists.entries import ListError
from hangman.lists.reader import EVERY_COLUMN, WHOLE_LINE, Columns, read

WORDS = "cat / dog / ice cream"
CLUED = "cat=a small pet / dog=it barks, loudly / ice cream=a cold treat"
ANKI = "#separator:tab\n#html:true\n"
MIXED = "cat=a small pet / dog / ice cream"


def shown(reading):
    return " / ".join("=".join(filter(None, entry)) for entry in reading.entries)


def clued(row, top=""):
    pairs = [entry.split("=") for entry in CLUED.split(" / ")]
    return top + "".join(row.format(w=w, c=c, n=n) + "\n" for n, (w, c) in enumerate(pairs, 1))


CLEAR = [
    *[
        (clued(row), WORDS)
        for row in [
            *["{w}", "  {w}  ", "\t{w}", "{w}\n", "{w},", "{w};;", "{w}\t", '"{w}"', "“{w}”"],
            *["{n}. {w}", "{n}.{w}", "{n}) {w}", "({n}) {w}", "{n}.\t{w}", "{n} {w}", "{n}: {w}"],
            *["{n} - {w}", "{n},{w}", "{n}\t{w}", ",{w},", "- {w}", "* {w}", "-{w}", "•{w}"],
            *["\uf0b7\t{w}", "o\t{w}", "- [ ] {w}", "**{w}**", "- `{w}`"],
        ]
    ],
    *[
        (clued(row), CLUED)
        for row in [
            *["{w}\t{c}", "{w},{c}", "{w}, {c}", '{w},"{c}"', '"{w}", "{c}"', "{w};{c}"],
            *["{w}; {c}", "{w}|{c}", "{w} | {c}", "| {w} | {c} |", "{w}: {c}", "{w}:{c}"],
            *["{w} : {c}", "{w} - {c}", "{w} – {c}", "{w}—{c}", "{w}- {c}", "{w} = {c}"],
            *["{w}={c}", "{w} -> {c}", "{w}\xa0-\xa0{c}", "{w}     {c}", "{w}  {c}", "{w} ({c})"],
            *["{n}. {w} - {c}", "{n}.\t{w}\t{c}", "{n}\t{w}\t{c}", '{n},{w},"{c}"', "- {w}: {c}"],
            *["{n}. **{w}** – {c}", "* **{w}:** {c}", "{w}\tn.\t{c}", "\t{w}\t{c}\t", "{w};{c};"],
            *["{w}\t{c}\n", "{n} - {w} - {c}", '"{w}" - {c}', "{w}   -   {c}"],
        ]
    ],
    *[
        (clued(f"{{w}}{mark}{{c}}"), CLUED)
        for mark in ["~", " ~ ", "#", "////", "::", " + ", " <=> ", "@@", " ⇒ "]
    ],
    (clued("{n}. {w} ~ {c}", "Pets\n\n"), CLUED),
    (clued("{n}.\t{w}#{c}", "Name: ____\n# Pets\n"), CLUED),
    (clued("{n}#{c}#{w}", "No#Clue#Word\n"), CLUED),
    (
        "Tisch, -e ~ table\nEi ~ egg\nUhr ~ clock ~ watch",
        "Tisch, -e=table / Ei=egg / Uhr=clock ~ watch",
    ),
    ("sum\t2 + 2\ntotal\t3 + 3", "sum=2 + 2 / total=3 + 3"),
    # One odd row.
    ("uno,un\ndos = par,deux\ntres,trois", "uno=un / dos = par=deux / tres=trois"),
    ("cat\tpet\ndog\thound\tsee page 4\nfox\tred", "cat=pet / dog=hound / fox=red"),
    ("cat,pet\ndog,hound,pup\nfox,red", "cat=pet / dog=hound,pup / fox=red"),
    # Empty and extra columns.
    (clued(";;{w};;{c};;"), CLUED),
    (clued("{w};{c};page {n}", "Word;Clue\n"), CLUED),
    (clued("{w};;{c}", "Word;Hint;Meaning\n"), CLUED),
    (clued("{w};x{n};{c};", "anglais;variante;espagnol;genre\n"), CLUED),
    (clued("{w};{c}" + ';"See, the {w}."' * 200, "Word;Clue\n"), CLUED),
    (clued("{n};{w};{c}", "sorszám;szó;jelentés\n"), CLUED),
    *[
        (clued("{w};{c}", f"{names}\n"), CLUED)
        for names in [
            "Latein;Deutsch",
            "inglés;alemán",
            "Polski;Angielski",
            "Türkçe;İngilizce",
            "русский;немецкий",
            "italiano;francese",
            "Suomi;Svenska",
        ]
    ],
    ("Japan,Japanese\nFrance,French", "Japan=Japanese / France=French"),
    ("police;police\ndanse;dance", "police=police / danse=dance"),
    # Anki.
    (clued('{w}\t"<style>b {{}}</style>{w}\n\n<hr id=answer>\n\n{c}"', ANKI), CLUED),
    (clued("{w}\t{w}<br><hr id=answer>{c}", ANKI), CLUED),
    (clued("{w}\t{w}  {c}", "#separator:tab\n#html:false\n"), CLUED),
    (ANKI + "cat\tcat of the house", "cat=cat of the house"),
    (clued("{w}\t\tpets", ANKI + "#tags column:3\n"), WORDS),
    (clued("{w}\t\tpets", ANKI + "#columns:Front\tBack\tTags\n"), WORDS),
    (ANKI + "The {{c1::cat::pet}} ate a {{c2::fish}}.\t", "cat=The ___ ate a fish."),
    (
        "A {{c1::cat}} purrs.\tPet\nA {{c1::dog}} barks.\t",
        "cat=A ___ purrs. Pet / dog=A ___ barks.",
    ),
    # Notes in brackets.
    ("ir (a);to go\n(sich) irren;to err", "ir=(a) to go / irren=(sich) to err"),
    ("ir (a)\0;to go\nser;to be", "ir=(a) to go / ser=to be"),
    ("thé [te]\ttea\nami(e)\tfriend", "thé=[te] tea / ami(e)=friend"),
    # Capitals and a clue tell two words apart.
    ("Essen;food\nessen;to eat\nessen;to dine\nESSEN;food\nESSEN", "Essen=food / essen=to eat"),
    (clued("{c}\t{w}", "Definition\tTerm\n"), CLUED),
    (clued("{c};{w}", "Question;Answer\n"), CLUED),
    (clued("{n}.\t{w}\t{c}", "#\tWord\tMeaning\n"), CLUED),
    (clued("{n};{w};{c}", ";word;clue\n"), CLUED),
    (clued("{w};x;{c};y", "Spelling words;Level;Hint;Notes\n"), CLUED),
    (clued("{w},{c}", "Word,Clue\n"), CLUED),
    (clued("{w};{c}", "Mot;Définition\n"), CLUED),
    (clued("{w};{c}", "English;French\n"), CLUED),
    (clued("{w};{c}", "Thing;Clue\n"), CLUED),
    (clued("{w};{c}", "sep=;\n"), CLUED),
    (clued("{w};{c}", "Pets;\n;\nWord;Clue\n"), CLUED),
    (clued("{w};{c}", "Word;Clue\n") + "Word;Clue\n", CLUED),
    (clued("| **{w}** | {c} |", "## Pets\n| Thing | About |\n|:--|---|\n"), CLUED),
    (clued("{w}\t{c}", "```tsv\n") + "```", CLUED),
    (clued("{w}: {c}", "Week 3: Pets\n"), CLUED),
    (clued("{w} - {c}", "Pets\n\n"), CLUED),
    (clued("{n};{w};{c}", "Ms Lee's class\nDue Friday\n\n"), CLUED),
    (clued("{w}\t{c};").replace("\n", ""), CLUED),
    (clued("{n}. {w} - {c} ").replace("\n", ""), CLUED),
    (
        clued(
            "g{n}\tBasic\t{w}\t{c}\tpets",
            "#separator:Tab\n#guid column:1\n#notetype column:2\n#tags column:5\n",
        ),
        CLUED,
    ),
    ("#separator:tab\n#html:true\ncat[sound:c.mp3]\ta&nbsp;<i>small</i><br>pet", "cat=a small pet"),
    ("cat\t\ta small pet\ndog\t\tit barks, loudly\nice cream\ta cold treat", CLUED),
    ("cat: a small pet\ndog - it barks, loudly\nice cream\ta cold treat", CLUED),
    ('cat,"a small\n\npet"\ndog,"it barks,\nloudly"\nice cream,a cold treat', CLUED),
    *[(f"cat{mark}a small pet\ndog\nice cream", MIXED) for mark in ["\t", ",", ";", " - ", ": "]],
    ("cat,a small pet\ndog,\nice cream,", MIXED),
    ("cat: a small pet\ndog:\nice cream:", MIXED),
    ("cat - a small pet\ndog -\nice cream", MIXED),
    *[(WORDS.replace(" / ", mark), WORDS) for mark in [", ", ",", "; ", "\t", " | ", " • ", "  "]],
    *[(WORDS.replace(" / ", end), WORDS) for end in ["\r", "\r\n", "\r\r\n", "\v", "\u2028"]],
    ("cat, dog, and ice cream.", WORDS),
    ("cat, dog,\nice cream", WORDS),
    ("1. cat 2. dog 3. ice cream", WORDS),
    ("1. cat\t2. dog\n3. ice cream", WORDS),
    ("a) cat\nb) dog\nc) ice cream", WORDS),
    ("i. cat\nii. dog\niii. ice cream", WORDS),
    ("Word\ncat\ndog\nice cream", WORDS),
    ("Word\nMonday\ncat", "Monday / cat"),
    ("Things we like\n\ncat\ndog\nice cream", WORDS),
    ("Learn these:\ncat, dog, ice cream", WORDS),
    ("Name: ______\nSpelling\n1. cat\n2. dog\n\nBonus\n3. ice cream", WORDS),
    ("Week 1\ncat\ndog\nWeek 2\nice cream", WORDS),
    ("cat\n\ndog\nice cream", WORDS),
    ("Spelling words\nDue Friday\n\ncat\ndog\nice cream", WORDS),
    ("https://example.org/list\ncat\ndog\nice cream", WORDS),
    (clued("{n}. {w} ________"), WORDS),
    ("'cat', 'dog', 'ice cream'", WORDS),
    (clued("{w}......{c}"), CLUED),
    (clued("{w}. {c}"), CLUED),
    ("cat，猫\ndog：狗", "cat=猫 / dog=狗"),
    ("abate v. to lessen\nbrisk (adj.) quick", "abate=v. to lessen / brisk=(adj.) quick"),
    ("State,Capital\nOhio,Columbus", "Ohio=Columbus"),
    ("French,français\nEnglish,anglais", "French=français / English=anglais"),
    ("#separator:tab\n#html:true\n# a note\n{{c1::cat::hint}}\tpet", "cat=pet"),
    ("ink, term, rot, clue, fig", "ink / term / rot / clue / fig"),
    ("Title: Pets\ncat\ndog\nice cream", WORDS),
    ("1.\nbreak a leg\n2.\nspill the beans", "break a leg / spill the beans"),
    ("cat dog fish", "cat / dog / fish"),
    ("cat,pet;dog,hound", "cat=pet / dog=hound"),
    ("b c d e f g h j\nk l m n o p q r", " / ".join("bcdefghjklmnopqr")),
    ("chat,cat\nchien,dog", "chat=cat / chien=dog"),
    ("seven,7\ntwo,2", "seven=7 / two=2"),
    ("1945,armistice\n1066,conquest", "armistice=1945 / conquest=1066"),
    ("abate (v.) - to lessen\nbrisk (adj) - quick", "abate=(v.) to lessen / brisk=(adj) quick"),
    ("up - down\nfront - back\nin - out", "up=down / front=back / in=out"),
    ("word - a unit of speech\nclue - a hint", "word=a unit of speech / clue=a hint"),
    ('quip\t"Ha" is one\nsaw\t12" long', 'quip="Ha" is one / saw=12" long'),
    ('cat,"a pet\ndog,a hound\nfox,"red, wild"', 'cat="a pet / dog=a hound / fox=red, wild'),
    ("cat - a pet - or a lion\ndog - a hound", "cat=a pet - or a lion / dog=a hound"),
    ('"ready, steady, go"\ncat', "ready, steady, go / cat"),
    ("Ms Lee's class\nDue Friday\n\ncat\ndog\nice cream", WORDS),
    # Each column is judged by what it holds.
    *[
        (clued(row), CLUED)
        for row in [
            *["{w}\t{c}\tSee the {w}.", "{w}\tWe saw the {w} today.\t{c}", "Unit 1;{w};{c}"],
            *["{w}\t/x{n}y/\t{c}", "{w};ˈx{n};{c}", "{w} - [x{n}] - {c}", "v00{n};{w};{c};A1"],
            *["{w};{c};{w}s", "{w};{n}.png;{c};pets"],
        ]
    ],
    (clued("{w};{w}s;{w}ed;{c}", "Infinitive;Present;Past;Spanish\n"), CLUED),
    (clued("{w};{w}s;{c}", "one;many;translation\n"), CLUED),
    (clued("v{n};{w};{c};x;{n};ok", "id;en;de;abschnitt;seite;status\n"), CLUED),
    (clued("{w};{c}", "english_word;spanish_word\n"), CLUED),
    (clued("{w};{c}", "wordEn;wordEs\n"), CLUED),
    (clued("{w};{c}", "Name;Anna\nClass;5b\n\nWord;Clue\n"), CLUED),
    (clued("{w};x;{c}", 'Word;"Part of\nspeech";Clue\n'), CLUED),
    (clued("{w};{c};x{n} y", "Word;Translation;Other meaning\n"), CLUED),
    (clued("{w};{c};It is {n} now.", "en;de;sentenceTranslation\n"), CLUED),
    (clued("{w} = {c}", "[Pets | Tiere]\n"), CLUED),
    (
        "a cat//pet\nas sly as a fox//it is very cunning\nowl//bird\nas wise as owls//it is clever",
        "a cat=pet / as sly as a fox=it is very cunning / owl=bird / as wise as owls=it is clever",
    ),
    (
        "el agua del grifo ; woda\nla capa ; warstwa z lodu",
        "el agua del grifo=woda / la capa=warstwa z lodu",
    ),
    (clued("{w}\n{c}\n"), CLUED),
    ("cat = pet\ndog= hound", "cat=pet / dog=hound"),
    ("Word,Category\ncat,pets\ndog,pets", "cat=pets / dog=pets"),
    ("word,hits\ncat,12\ndog,7", "cat / dog"),
    ("noun\ta naming word\nverb\ta doing word", "noun=a naming word / verb=a doing word"),
    ("CO2,a gas\nO3,ozone", "CO2=a gas / O3=ozone"),
    ("cat,#N/A\ndog,hound", "cat / dog=hound"),
    # Tables side by side, of any lengths.
    ("Word,Clue,Word,Clue\ncat,pet,fox,red\ndog,hound,,", "cat=pet / dog=hound / fox=red"),
    ("Word,Clue,,Word,Clue,Page\ncat,pet,,fox,red,4", "cat=pet / fox=red"),
    ("A {{c1::cat}}.[sound:a.mp3]\nA {{c1::dog}}.[sound:b.mp3]", "cat=A ___. / dog=A ___."),
    ("A {{c1::cat}} naps. Shh\nA {{c1::dog}}.", "cat=A ___ naps. Shh / dog=A ___."),
    ("No;Word;;No;Word\n1;cat;;3;ice cream\n2;dog", WORDS),
    # Marks that count only because nearly every line has them.
    ("cat кот\ndog пёс\nice cream мороженое", "cat=кот / dog=пёс / ice cream=мороженое"),
    ("кот cat\nпёс dog\nбелый кит white whale", "кот=cat / пёс=dog / белый кит=white whale"),
    ("cat 猫\ndog 犬\nfox 狐", "cat=猫 / dog=犬 / fox=狐"),
    ("кот\nпёс\nвитамин C", "кот / пёс / витамин C"),
    (clued("{w}_{c}"), CLUED),
    ("a /eɪ/ one\nb /biː/ two\nc /siː/ three", "a=/eɪ/ one / b=/biː/ two / c=/siː/ three"),
    ("cat [kæt] - кот\ndog [dɒɡ] - пёс", "cat=[kæt] кот / dog=[dɒɡ] пёс"),
    ("Nüsse:Noix;Kalt:Froid", "Nüsse=Noix / Kalt=Froid"),
    # Markdown is shown, except in a spreadsheet's cells.
    (clued("- __{w}__: [*{c}*](https://example.org)"), CLUED),
    ("sum - 2*3*4\ngap - a ___ b", "sum=2*3*4 / gap=a ___ b"),
    ("sigh\tit is written *sigh*", "sigh=it is written *sigh*"),
    (ANKI + "At {{c1,2::ten: sharp::when}}.[sound:a.mp3]\t", "ten: sharp=At ___."),
    ("cat[sound:cat.mp3]\tpet", "cat=pet"),
    # A line with no clue is a word, unless it heads a block.
    *[
        (
            f"cat{mark}pet\nonce in a blue moon\nfox{mark}red",
            "cat=pet / once in a blue moon / fox=red",
        )
        for mark in ["\t", ",", " - "]
    ],
    ("Pets\ncat - a\ndog - b\n\nFruit\nfig - c\npear - d", "cat=a / dog=b / fig=c / pear=d"),
    ("Hund - dog\n\nKatze\n\nMaus - mouse\n\nEi - egg", "Hund=dog / Katze / Maus=mouse / Ei=egg"),
    ("col·legi\ncoŀlecció\nCEĿLA", "col·legi / coŀlecció / CEĿLA"),
    ("cat\t<b>x</b> &amp; y", "cat=<b>x</b> &amp; y"),
    *[
        (text, text.replace("\n", " / "))
        for text in [
            "cat",
            "Wednesday\nlibrary\nrhythm",
            "title\nterm\nlist",
            "Mrs. Lee\nDr. Who\nSt. Louis",
            "E. coli\nT. rex\n3 blind mice\n1.5 litres\n10,000 steps\n10:30 train",
            "break a leg\nspill the beans\nonce in a blue moon",
            "ice cream\nred squirrel\nNew York",
            "résumé\nresume\nMaße\nMasse\nλόγος\nслово",
            "#tag\n<b>bold</b>\nC++",
        ]
    ],
]


@pytest.mark.parametrize(("text", "expected"), CLEAR)
def test_an_ordinary_list_is_read_without_a_question(text, expected):
    reading = read(text)
    assert (shown(reading), reading.doubt) == (expected, "")


AMBIGUOUS = [
    ("cat, dog\nfox, owl", "cat=dog / fox=owl", "may be two words"),
    ("Things we like\ncat\ndog\nice cream", WORDS, "taken for the title"),
    ("Pets\ncat\ndog\n\nFruit\nfig\npear", "cat / dog / Fruit / fig / pear", "the title"),
    ("cat\npet\n\ndog\nhound\n\nfox\nred", "cat=pet / dog=hound / fox=red", "second line"),
    ("pets,cat\npets,dog", "cat=pets / dog=pets", "column 2"),
    (clued("{w}-{c}").replace(",", ""), CLUED.replace(",", ""), "a word and a clue, but"),
    (
        "cat/chat\ndog/chien\nfox/renard",
        "cat=chat / dog=chien / fox=renard",
        "a word and a clue, but",
    ),
    ("a\nb\n\nc\nd\n\ne\nf\n\ng\nh\n\ni\nj", "a=b / c=d / e=f / g=h / i=j", "second line"),
    ("Word,Clue,Word\ncat,pet,fox", "cat=pet", "Several columns"),
    (clued("{w}\t{c}", "#separator:tab\nPets\n"), CLUED, "the title"),
    ("x-ray\nyo-yo\nco-op", "x-ray / yo-yo / co-op", "kept whole"),
    ("cat a small pet\ndog a loyal one", "cat=a small pet / dog=a loyal one", "one phrase"),
    ("a\nb\nc\nfox hen pig cow elk", "a / b / c / fox hen pig cow elk", "several words"),
    (clued("{c}\t{w}"), CLUED, "clues seem to come before"),
    ("猫,cat\n犬,dog", "cat=猫 / dog=犬", "clues seem to come before"),
    (clued("{w}\t{c}\tsee page {n}"), CLUED, "Several columns"),
    (clued("{w}\n{c}"), CLUED, "second line"),
    ("1. cat\n  - pet\n2. dog\n  - hound", "cat=pet / dog=hound", "second line"),
    (clued("{w};{c}", "Thing;About\n"), CLUED, "or a header"),
    (clued("{w} - {c}", "Pets\n"), CLUED, "taken for the title"),
    ("Pets\n\ncat\ndog\nice cream", WORDS, "taken for the title"),
    ("cat,,in the book\ndog,a big pet,on the board", "cat / dog=a big pet", "Several columns"),
    ("word\nwork\nworld", "work / world", "or a header"),
    ("cat\tdog\tfox\nhen\tpig\tcow", "cat / dog / fox / hen / pig / cow", "several words"),
    ("cat, dog, fox\nhen, pig", "cat / dog / fox / hen / pig", "several words"),
    ("cat dog fox\nhen pig cow", "cat / dog / fox / hen / pig / cow", "several words"),
    ("1\tcat\t3\tfox\n2\tdog\t4\then", "cat / dog / fox / hen", "side by side"),
    ("Week 1,Week 2\ncat,fox\ndog,hen", "cat / fox / dog / hen", "several words"),
    ("Meaning,,Word,Meaning\npet,,hen,bird\nhound,,cow,beast", "hen=bird / cow=beast", "Several"),
    ("Meaning,Word,,Meaning\npet,cat,,bird\nhound,dog,,beast", "cat=pet / dog=hound", "Several"),
    ("a,b,,e,f\nc,d,,g,h", "a=b / c=d / e=f / g=h", "side by side"),
    (
        "able,about,above\nback,ball,bank\ncake,call,came",
        "able / about / above / back / ball / bank / cake / call / came",
        "several words",
    ),
    (clued("### {w}\n{c}"), "a small pet / it barks, loudly / a cold treat", "taken for headings"),
    ("cat dog  fish cow", "cat dog / fish cow", "several words"),
    ("ice cream", "ice / cream", "may be a phrase"),
    ("cat, dog", "cat / dog", "word and a clue"),
    ("cat, a small pet", "cat=a small pet", "word and a clue"),
    ("Pets: cat, dog, fish", "Pets=cat, dog, fish", "a word and a clue, but"),
    ("the 500\nof 400\nand 300", "the / of / and", "ends in a number"),
    ("cat\ndog\nWashington, D.C.", "cat / dog / Washington, D.C.", "Line 3"),
    ("Up\nJaws\nStar Wars: A New Hope", "Up / Jaws / Star Wars: A New Hope", "Line 3"),
    ("no pain, no gain\neasy come, easy go", "no pain=no gain / easy come=easy go", "one phrase"),
    (
        f"cat - {'a very ' * 9}of the\nhouse\ndog - a hound",
        f"cat={'a very ' * 9}of the / house / dog=a hound",
        "line above",
    ),
    ('cat,"pet\ndog,hound\nsaw,12"\nfox,red', "cat=pet dog,hound saw,12 / fox=red", "not closed"),
]


@pytest.mark.parametrize(("text", "likeliest", "cause"), AMBIGUOUS)
def test_an_ambiguous_list_names_the_cause_and_can_be_confirmed(text, likeliest, cause):
    reading = read(text)
    assert shown(reading) == likeliest
    assert cause in reading.doubt
    assert read(text, reading.columns) == reading._replace(doubt="")


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (Columns(0, 1), "cat=dog / hen=pig"),
        (Columns(2, 0), "fox=cat / cow=hen"),
        (Columns(1, None), "dog / pig"),
        (Columns(EVERY_COLUMN, None), "cat / dog / fox / hen / pig / cow"),
        (Columns(WHOLE_LINE, None), "cat, dog, fox / hen, pig, cow"),
    ],
)
def test_the_user_can_pick_the_columns(columns, expected):
    reading = read("cat, dog, fox\nhen, pig, cow", columns)
    assert shown(reading) == expected
    assert (reading.columns, reading.column_names) == (columns, ("cat", "dog", "fox"))


@pytest.mark.parametrize(
    "columns", [Columns(5, None), Columns(0, 5), Columns(1, 1), Columns(0, -1)]
)
def test_impossible_columns_are_refused(columns):
    with pytest.raises(ListError, match="column"):
        read("cat,pet\ndog,hound", columns)


def test_every_row_left_out_has_its_line_and_reason():
    rows = ["Pets,", "", "Word,Clue", 'cat,"two\nlines"', ",", "CAT,again", ",orphan", "a_b,x"]
    rows += ["猫,x", "42,x", "x" * 81, "dog," + "y" * 501, "#NAME?,x", '"fox,x']
    reading = read("\r\n".join(rows))
    assert (shown(reading), reading.title) == ("cat=two lines", "Pets")
    causes = ["title", "header", "line 4", "no word", "underscore", "no key", "no letters"]
    causes += ["80", "500", "error", "not closed"]
    assert [row.line for row in reading.skipped] == [1, 3, *range(7, 16)]
    assert all(cause in row.reason for cause, row in zip(causes, reading.skipped, strict=True))


@pytest.mark.parametrize(
    "blanks", ["Name: ______", "Name: ______  Date: ____", "Name ___\tDate ___"]
)
@pytest.mark.parametrize("top", ["{}\n\nSpelling Words\n", "Spelling Words\n{}\n\n"])
def test_a_worksheets_blanks_are_neither_header_nor_title(blanks, top):
    reading = read(clued("{n}. {w}", top.format(blanks)))
    assert (shown(reading), reading.title, reading.doubt) == (WORDS, "Spelling Words", "")


def test_an_empty_column_of_words_is_not_replaced_by_another():
    with pytest.raises(ListError, match="it has no word"):
        read("Word,Clue,Other\n,a pet,x\n,a hound,y")


def test_a_column_of_a_second_table_can_be_picked():
    assert shown(read("Word,Clue,Word,Clue\ncat,pet,fox,red", Columns(2, 3))) == "fox=red"


def test_a_row_whose_cells_have_moved_is_left_out():
    reading = read("Clue,Word\npet,cat\nbig, loud,dog")
    assert (shown(reading), reading.doubt) == ("cat=pet", "")
    assert "more cells" in reading.skipped[1].reason


@pytest.mark.parametrize(
    ("text", "guess", "with_header", "without"),
    [
        ("Word,Clue\ncat,pet", True, "cat=pet", "Word=Clue / cat=pet"),
        ("# Pets\nszó;jel\ncat;pet", False, "cat=pet", "szó=jel / cat=pet"),
        (
            "Thing;About\ncat;pet\nox;bull",
            True,
            "cat=pet / ox=bull",
            "Thing=About / cat=pet / ox=bull",
        ),
        ("word\nwork", True, "work", "word / work"),
        (ANKI + "Clue\tWord\npet\tcat", False, "cat=pet", "Clue=Word / pet=cat"),
    ],
)
def test_the_user_can_say_whether_there_is_a_header(text, guess, with_header, without):
    assert read(text).has_header is guess
    for header, expected in [(True, with_header), (False, without)]:
        reading = read(text, header=header)
        assert (shown(reading), reading.has_header, reading.doubt) == (expected, header, "")


@pytest.mark.parametrize("row", ["{w};{c}", "{w} ~ {c}", "{w} ({c})", "{n}. {w} - {c}"])
def test_word_and_clue_can_be_swapped(row):
    reading = read(clued(row))
    swapped = read(clued(row), Columns(*reading.columns[::-1]))
    assert [entry[::-1] for entry in swapped.entries] == list(reading.entries)


def test_a_clue_that_contains_its_word_is_pointed_out():
    rows = ["art;part of it", "cat;Cats purr", "glacier;ice", "café;a CAFETERIA", "a.c;abc", "ox"]
    reading = read("\n".join(rows))
    assert [reading.entries[place].word for place in reading.giveaways] == ["cat", "café"]


@pytest.mark.parametrize("text", ["cat\nγάτα", "cat;pet\nγάτα;pet"])
def test_the_language_decides_what_can_be_played(text):
    reading = read(text, language="el-GR")
    assert [entry.word for entry in reading.entries] == ["γάτα"]
    assert "no key" in reading.skipped[0].reason


def test_the_words_are_in_the_column_that_the_language_can_play():
    reading = read("English;Russian\ncat;кот\nhouse;дом", language="ru")
    assert (shown(reading), reading.columns) == ("кот=cat / дом=house", Columns(1, 0))


def test_a_clue_far_down_a_plain_list_is_found():
    reading = read(
        "".join(f"w{'x' * (n % 30)}{'y' * (n // 30)}\n" for n in range(900)) + "cat\tpet"
    )
    assert reading.entries[-1] == ("cat", "pet")
    assert (reading.columns, reading.column_names) == (Columns(0, 1), ("cat", "pet"))
