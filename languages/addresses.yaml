# The words of postal addresses. They aren't by language, since anyone may have an address abroad.

# After the name: 12 Oak Street. The vague ones are also everyday words.
plain_streets: [street, st, road, rd, avenue, ave, av, lane, ln, boulevard, blvd, terrace, crescent, parkway, pkwy, highway, hwy, mews]
vague_streets: [drive, dr, way, court, ct, place, pl, circle, cir, square, sq, trail, trl, alley, bend, walk, row, close, loop, path, pass,
                run, ridge, hollow, landing, crossing, point, plaza, grove, gardens, heights, hill, cove, green, rise, view, pike, turnpike,
                commons, park, quay, wharf, ter, trace, glen, meadow, creek]
# Before a number of its own: 410 Route 9.
numbered_streets: [route, rte, highway, hwy, road]
# Before the name: 12 rue des Lilas.
leading_streets: [rue, avenue, boulevard, chemin, impasse, allée, allee, quai, cours, place de, place du, place des, route de, route du]
# At its end, with the number after: Lindenstraße 12.
street_endings: [straße, strasse, str., allee, gasse, weg, platz, ring, damm, ufer, chaussee]
units: [apartment, apt, unit, suite, ste, flat, floor, room, building, bldg, lot, wohnung, appartement, appt, bâtiment, étage]
town_is: [city, town, stadt, ort, ville]
house_is: [house, number, hausnummer, numéro]
never_in_a_name: [a, an, the, my, our, your, his, her, their, to, in, "on", at, is, its, "it's", it, be, are, was, of, for, from, and, or, but, not, "no",
                  "yes", please, pls, thanks, now, instead, that, thats, "that's", this, i, we, me, with, so, should, zip, zipcode, code, postcode, address,
                  order, city, town, sorry, oh, ok, okay, use, send, ship, by, as, has, have, items, days, weeks]
countries: {uk: GB, england: GB, scotland: GB, wales: GB, usa: US}
regions:
  US: {AL: Alabama, AK: Alaska, AZ: Arizona, AR: Arkansas, CA: California, CO: Colorado, CT: Connecticut, DE: Delaware, DC: District of Columbia,
       FL: Florida, GA: Georgia, HI: Hawaii, ID: Idaho, IL: Illinois, IN: Indiana, IA: Iowa, KS: Kansas, KY: Kentucky, LA: Louisiana, ME: Maine,
       MD: Maryland, MA: Massachusetts, MI: Michigan, MN: Minnesota, MS: Mississippi, MO: Missouri, MT: Montana, NE: Nebraska, NV: Nevada,
       NH: New Hampshire, NJ: New Jersey, NM: New Mexico, NY: New York, NC: North Carolina, ND: North Dakota, OH: Ohio, OK: Oklahoma, OR: Oregon,
       PA: Pennsylvania, RI: Rhode Island, SC: South Carolina, SD: South Dakota, TN: Tennessee, TX: Texas, UT: Utah, VT: Vermont, VA: Virginia,
       WA: Washington, WV: West Virginia, WI: Wisconsin, WY: Wyoming}
  CA: {AB: Alberta, BC: British Columbia, MB: Manitoba, NB: New Brunswick, NL: Newfoundland and Labrador, NS: Nova Scotia, NT: Northwest Territories,
       NU: Nunavut, "ON": Ontario, PE: Prince Edward Island, QC: Quebec, SK: Saskatchewan, YT: Yukon}
