// SPDX-License-Identifier: MIT
#include "model/core/player_name.h"

#include <algorithm>

namespace parlour {

QString printableName(QString name)
{
    name = name.simplified();
    name.removeIf([](QChar character) {
        const bool isJoiner = character.direction() == QChar::DirBN;
        return character.category() == QChar::Other_Control ||
               (character.category() == QChar::Other_Format && !isJoiner);
    });
    const bool isVisible = std::ranges::any_of(std::as_const(name), [](QChar character) {
        return !character.isSpace() && character.category() != QChar::Other_Format;
    });
    return isVisible ? name : QString();
}

} // namespace parlour
