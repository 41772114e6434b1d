"""Common words, folded. They tell columns apart; no name is ever refused for not being here."""


def words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


PARTICLES = words("""
    van de den der het 't t 's ten ter te in op aan bij uit onder over voor tot vd v.d. v.d v/d v. v
    d' l' la le du da di do dos del della el al ben von zu vanden vander
""")

FIRST_NAMES = words("""
    aad ad ahmed albert alex ali alie andre anita anja anke ann anna anne anneke annemarie annie
    anouk ans anton arie arjan astrid ayse bart bas bea ben bep bert bianca bob bram carla cees
    chantal chris cor corrie daan daniel danielle david dennis diana dick dirk eline elisabeth ellen
    els emma eric erik erwin esther eva fatima femke finn fleur floor frank frans fred frits geert
    gerard gerda gerrit gert gijs greet hanneke hans harm harry hendrik henk herman hugo ilse ineke
    inge ingrid irene iris jaap jacob jan janneke jannie jasper jeroen jesse johan johanna johannes
    john joke jolanda joop joost joris jos jose julia karel karin kees kevin kim klaas koen koos
    lars laura leo lieke lies liesbeth linda lisa loes lotte lucas luuk maaike maarten marcel marco
    margriet maria marian marianne marie marieke marijke marja marjan mark marloes martijn martin
    mary max mehmet michael mieke mies mila milan mirjam mohamed mohammed monique nel nico niels
    noah noor patrick paul peter petra piet pieter pim rene renee ria richard riet rik rob robert
    robin roel ron ronald roos ruben ruud sam sander sandra sanne sara sarah saskia sem sjaak sjoerd
    sofie sophie stefan sven tess teun theo thijs thomas tim tineke tom ton toos truus wil willem
    wilma wim wouter yvonne zoe
""")

SURNAMES = words("""
    bakker beek berg blom boer bos bosch brink broek brouwer brown bruijn bruin dam dekker dijk
    dongen graaf groen groot haan haas hart hendriks heuvel hoek horst jacobs jones jong jonge
    jonker kaya klein kok koning kool koster kramer kroon kuijpers kuiper laan lange leeuw leeuwen
    linden maas meer meijer meyer mol molenaar mulder muller post prins ruiter schouten scholten
    smeets smit smith smits valk veen veld velde velden ven verbeek verhoeven vermeer vermeulen vink
    visser vliet vos vries wal wijk wit wolf yilmaz zwart
""")
SURNAME_ENDINGS = ("sma", "stra", "ema", "inga", "ink", "sen", "man", "mans", "ers", "huis")

PLACES = words("""
    alkmaar almelo almere amersfoort amstelveen amsterdam antwerpen apeldoorn arnhem assen baarn
    barneveld breda delft den_bosch den_haag den_helder deventer doetinchem dordrecht drachten ede
    eindhoven emmen enkhuizen enschede gent goes gouda groningen haarlem harderwijk heerenveen
    heerlen helmond hengelo hilversum hoogeveen hoorn houten kampen leeuwarden leiden lelystad
    maastricht meppel middelburg nijmegen oss purmerend roermond roosendaal rotterdam schagen
    's-gravenhage 's-hertogenbosch sneek tiel tilburg urk utrecht veenendaal venlo volendam
    wageningen zaandam zeist zoetermeer zutphen zwolle
""")

ANSWERS = words("""
    ja nee j n x m v f yes no y true false waar onwaar man vrouw male female ok betaald niet_betaald
    contant pin tikkie aanwezig afwezig lid geen_lid gast speler deelnemer paid dhr mevr mw dhr.
    mevr. mw. de_heer mevrouw koffie thee geen aangemeld afgemeld
""")

SALUTATIONS = words("dhr mevr mw mr mrs ms miss dr drs ir ing prof ds de_heer heer mevrouw meneer")

MONTHS = (
    "jan(uari|uary)?|feb(ruari|ruary)?|maart|mrt|march|apr(il)?|mei|may|jun[ie]?|jul[iy]?"
    "|aug(ustus|ust)?|sept?(ember)?|o[ck]t(ober)?|nov(ember)?|dec(ember)?"
)
