// SPDX-License-Identifier: MIT
#include "model/dominoes/tile.h"

#include <QRegularExpression>

namespace parlour::dominoes {

std::optional<Tile> Tile::fromText(QStringView text)
{
    const auto isNumber = [](QChar digit) {
        return digit.digitValue() >= 0 && digit.digitValue() <= HighestNumber;
    };
    if (text.size() != 3 || text[1] != u'-' || !isNumber(text[0]) || !isNumber(text[2]))
        return std::nullopt;
    return Tile(text[0].digitValue(), text[2].digitValue());
}

QString Tile::tidied(const QString& text)
{
    static const QRegularExpression joint(R"( ?[\p{Pd}−|:/] ?)");
    static const QRegularExpression bracketed(R"([\[(] ?(\d-\d) ?[\])])");
    return text.simplified().replace(joint, "-").replace(bracketed, "\\1 ").simplified();
}

QString Tile::toText() const
{
    return QString::number(m_low) + u'-' + QString::number(m_high);
}

QString NumberSet::toText(const QString& separator) const
{
    QStringList numbers;
    for (int number = 0; number <= HighestNumber; ++number) {
        if (contains(number))
            numbers.append(QString::number(number));
    }
    return numbers.join(separator);
}

QStringList TileSet::texts() const
{
    QStringList found;
    for (const Tile tile : *this)
        found << tile.toText();
    return found;
}

std::vector<Tile> TileSet::tiles() const
{
    std::vector<Tile> found;
    found.reserve(size());
    for (const Tile tile : *this)
        found.push_back(tile);
    return found;
}

} // namespace parlour::dominoes
