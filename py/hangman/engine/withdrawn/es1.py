"""The Spanish words that are never drawn or shown. Model-labelled; see docs/words.md."""

BY_KIND = {
    "peoples": """
        aborigen africano alemán americano andaluz andino aragonés argentino armenio asiático
        asturiano ateo australiano azteca balear belga boliviano brasileño británico budista búlgaro
        canadiense castellano catalán católico chileno chino colombiano cordobés coreano
        costarricense criollo cristianismo cristiano croata cubano danés dominicano ecuatoriano
        egipcio emigrante escocés español estadounidense europeo evangélico filipino franciscano
        francés gallego griego guaraní guatemalteco haitiano hebreo hispano holandés hondureño
        húngaro iberoamericano inca indio indígena inglés inmigrante irlandés islam islámico israelí
        italiano japonés jesuita judío latino madrileño mapuche marroquí maya mexicano musulmán
        navarro norteamericano noruego occidental oriental ortodoxo pagano palestino panameño
        paraguayo persa peruano polaco porteño portugués protestante puertorriqueño racial refugiado
        romano rumano ruso salvadoreño sirio soviético sudamericano sueco suizo turco uruguayo
        valenciano vasco venezolano árabe étnico
    """,
    "atrocities": """
        atentado deportar esclavitud esclavo fascismo fascista genocidio holocausto matanza racismo
        siervo terrorismo terrorista tortura torturar
    """,
    "executions": """
        ejecución ejecutar mártir
    """,
}
