"""The French words that are never drawn or shown. Model-labelled; see docs/words.md."""

BY_KIND = {
    "peoples": """
        africain algérien allemand alsacien américain anglais arabe asiatique australien autochtone
        autrichien basque belge breton britannique brésilien canadien catholique chinois
        christianisme chrétien corse coréen danois espagnol européen flamand français gaulois grec
        handicapé hollandais hongrois hérétique immigré indien indigène irlandais islam israélien
        italien japonais juif libanais marocain mexicain musulman normand occidental oriental
        orthodoxe palestinien pape parisien polonais portugais protestant rabbin romain roumain
        russe réfugié serbe soviétique suisse suédois syrien tchèque tunisien turc écossais égyptien
    """,
    "atrocities": """
        attentat esclavage esclave fasciste fusillade massacre massacrer racisme raciste terrorisme
        terroriste torture torturer
    """,
    "executions": """
        bourreau exécuter exécution martyr étrangler
    """,
}
