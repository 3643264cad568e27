// SPDX-License-Identifier: MIT
#pragma once

#include <QRect>
#include <QStringList>

#include <vector>

namespace parlour {

class Targets;

/// One thing on the table, in words, for those who do not see it.
struct Element {
    enum class Role { Text, Piece, Button };

    QString id;
    Role role = Role::Text;
    QString name;
    QString detail = {}; ///< its place and its state
    QRect area = {};
    QString shortcut = {};
    bool isEnabled = true;
    bool isFocusable = false;
    bool isChosen = false;
};

/// Joins phrases so that a voice pauses between them.
QString asSentences(const QStringList& phrases);

/// What a screen reader is told of a screen. It is gathered while the screen is drawn, from the
/// same calls, so it holds what is seen and nothing else.
class Outline
{
public:
    void clear() { m_described.clear(); }
    void addText(const QRect& area, const QString& text);
    void addPiece(const QString& id, const QRect& area, const QString& name, const QString& detail);

    /// With the targets as buttons. Words that are written on a piece or button which says the same
    /// are left out.
    std::vector<Element> elements(const Targets& targets) const;

private:
    std::vector<Element> m_described;
};

} // namespace parlour
