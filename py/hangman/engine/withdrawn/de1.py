"""The German words that are never drawn or shown. Model-labelled; see docs/words.md."""

BY_KIND = {
    "peoples": """
        Amerikaner Araber Ausländer Brite Chinese Christ Christentum Einwanderer Engländer Europäer
        Flüchtling Franzose Grieche Islam Italiener Japaner Jude Katholik Migrant Moslem Muslim
        Niederländer Papst Russe Römer Schwabe Schweizer Spanier Syrer Türke Ungar amerikanisch
        arabisch asiatisch bayerisch britisch chinesisch christlich deutsch dänisch englisch
        ethnisch europäisch evangelisch finnisch französisch griechisch islamisch italienisch
        japanisch jüdisch katholisch niederländisch polnisch portugiesisch rheinisch russisch
        römisch schwedisch schwäbisch spanisch sächsisch tschechisch türkisch ungarisch Österreicher
        österreichisch
    """,
    "atrocities": """
        Abschiebung Antisemitismus Attentat Faschismus Faschist Holocaust Massaker Rassismus Rassist
        Sklave Terrorismus Terrorist Vernichtung abschieben antisemitisch foltern rassistisch
    """,
    "executions": """
        Strick Todesstrafe erschießen ersticken
    """,
}
