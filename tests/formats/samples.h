// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace parlour::test {

inline const QString DealOne = "Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H\n"
                               "Foundations: TH\n"
                               "JD 5H KH AS 4H\n"
                               "2D KD 3H AH AC\n"
                               "9H KC 2S 3C 4D\n"
                               "JC 9S KS 4C 7S\n"
                               "5D 5S 9D 5C 3S\n"
                               "7H AD QD TS TD\n"
                               "7C QC JS QH 4S\n";

/// Deal 7 after forty moves, as PySolFC prints it: columns 4, 6 and 7 are empty.
inline const QString LateGame = "Talon: 6D 7D JS AC 6S 5S\n"
                                "Foundations: 2D\n"
                                "3D\n8S 2S\n4S\n\n5D\n\n\n";

/// A record on one line, with these fields after its format and version.
inline QString recordWith(const QString& fields)
{
    return R"({"format": "pixel-parlour", "version": 1, )" + fields + "}\n";
}

inline const QString GolfText =
    recordWith(R"("game": "golf", "deal": 1, "moves": ["0", "4", "0"])");

inline const QString DominoesText =
    recordWith(R"("game": "dominoes", "rules": "block", "partners": false, )"
               R"("seats": [{"name": "Zoë O’Hara", "player": "human"}, {"player": "random"}], )"
               R"("hands": [["6-6", "0-1", "0-2", "0-3", "1-5", "3-4", "2-2"], )"
               R"(["5-6", "0-0", "1-1", "1-2", "1-3", "1-4", "4-4"]], )"
               R"("moves": ["6-6", "5-6 A", "1-5 A down"])");

inline const QString JacksText = recordWith(
    "\"game\": \"jacks\", \"moves\": [\"throw 15,7 0,0 1,0 2,0 3,0 4,0 5,0 ball 14,7 step 10 "
    "flight 100\", \"bounce\", \"0 E\", \"10 W\", \"100 wait\"]");

inline QString edited(QString text, const QString& from, const QString& to)
{
    if (!text.contains(from))
        qFatal("The sample has no %s", qPrintable(from));
    return text.replace(from, to);
}

} // namespace parlour::test
