"""The English words that are never drawn or shown. Model-labelled; see docs/words.md."""

BY_KIND = {
    "peoples": """
        aboriginal aboriginals afghan afghans agnostic agnosticism agnostics albino albinos amputee
        amputees animism animist animistic animists apostasies apostasy apostate apostates atheism
        atheist atheistic atheists autistic ayatollah ayatollahs biracial blacks burka burkas caliph
        caliphate caliphates caliphs catholic catholicity cisgender cockney cockneys creole creoles
        dervish dervishes dyslexic dyslexics epileptic epileptics episcopal ethnic ethnically
        ethnicity ethnics evangelical evangelicals fakir fakirs foreigner foreigners gentile
        gentiles hemophiliac hemophiliacs heretic heretical heretics idolater idolaters idolatrous
        idolatry imam imams immigrant immigrants indigenous infidel infidels interracial jihad
        jihadist jihadists jihads lama lamas mestizo mestizos migrant migrants monotheism monotheist
        monotheistic monotheists muezzin muezzins mufti muftis mullah mullahs multiracial natives
        nonbeliever nonbelievers nonwhite nonwhites occidental pagan paganism pagans pantheism
        pantheist pantheistic pantheists paraplegic paraplegics philistine philistines polytheism
        polytheist polytheistic polytheists pontiff pontiffs pope popes protestant puritan puritans
        quadriplegic quadriplegics rabbi rabbinate rabbinical rabbis racial racially refugee
        refugees schizophrenic schizophrenics shaman shamans sharia shariah swami swamis theism
        theist theistic theists tribesman tribesmen unbeliever unbelievers unchristian untouchable
        untouchables voodoo voodooed voodooing voodooism voodoos whites yarmulke yarmulkes
    """,
    "atrocities": """
        abolitionist abolitionists antislavery apartheid atrocities atrocity bloodbath bloodbaths
        bondsman bondsmen carnage chattel chattels crematoria crematories crematorium crematoriums
        crematory dehumanization dehumanize dehumanized dehumanizes dehumanizing deport deportation
        deportations deported deporting deports disembowel disemboweled disemboweling disembowels
        dismember dismembered dismembering dismemberment dismembers enslave enslaved enslavement
        enslaves enslaving eugenics exterminate exterminated exterminates exterminating
        extermination exterminations exterminator exterminators fascism fascist fascists flog
        flogged flogging floggings flogs freedman freedmen genocide ghetto ghettos gulag gulags
        helot helots holocaust holocausts homophobia homophobic horsewhip horsewhipped horsewhipping
        horsewhips infanticide infanticides inquisition inquisitions inquisitor inquisitors internee
        internees internment kneecapped kneecapping manumit manumits manumitted manumitting massacre
        massacred massacres massacring mutilate mutilated mutilates mutilating mutilation
        mutilations napalm napalmed napalming napalms peon peonage peons persecute persecuted
        persecutes persecuting persecution persecutions persecutor persecutors pogrom pogroms racism
        racist racists scalped scalping segregate segregated segregates segregating segregation
        segregationist segregationists serf serfdom serfs servitude skinhead skinheads slave slaved
        slaver slavered slavering slavers slavery slaves slaving slavish slavishly supremacist
        supremacists terrorism terrorist terrorists thrall thralldom thralled thralling thralls
        thumbscrew thumbscrews torture tortured torturer torturers tortures torturing trafficked
        trafficker traffickers trafficking transphobia transphobic villein villeins waterboard
        waterboarded waterboarding waterboardings waterboards xenophobia xenophobic
    """,
    "executions": """
        asphyxia asphyxiate asphyxiated asphyxiates asphyxiating asphyxiation asphyxiations behead
        beheaded beheading beheads crucified crucifies crucifixion crucifixions crucify crucifying
        decapitate decapitated decapitates decapitating decapitation decapitations electrocute
        electrocuted electrocutes electrocuting electrocution electrocutions execute executed
        executes executing execution executioner executioners executions flay flayed flaying flays
        gallows garrote garroted garrotes garroting gassed gassing gibbet gibbeted gibbeting gibbets
        guillotine guillotined guillotines guillotining hanged hangings hangmen impale impaled
        impalement impales impaling martyr martyrdom martyred martyring martyrs noose nooses
        pilloried pillories pillory pillorying regicide regicides stoned stoning strangle strangled
        strangler stranglers strangles strangling strangulate strangulated strangulates
        strangulating strangulation suffocate suffocated suffocates suffocating suffocation tumbrel
        tumbrels
    """,
    "self-harm": """
        anorexia anorexic anorexics bulimia bulimic bulimics emaciate emaciated emaciates emaciating
        emaciation euthanasia flagellate flagellated flagellates flagellating flagellation immolate
        immolated immolates immolating immolation kamikaze kamikazes overdose overdosed overdoses
        overdosing pica
    """,
    "slurs": """
        bender bumming clubfeet clubfoot defectives dogging fatties firewater fishwife fishwives
        handicapped harridan harridans hostiles humpbacked inbred leper lepers loonier loonies
        looniest loony lunatic lunatics madhouse madhouses madman madmen madwoman madwomen nonce
        paddies paddy primitives psycho psychos sahib sahibs savages schizoid schizoids scrubber
        scrubbers slag slags subhuman subhumans subnormal swarthier swarthiest swarthy termagant
        termagants undesirables virago viragoes wrinklies
    """,
}
