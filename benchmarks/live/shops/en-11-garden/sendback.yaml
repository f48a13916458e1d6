name: Thistledown Acre Garden Supply
locale: en_US
