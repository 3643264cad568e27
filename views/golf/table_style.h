// SPDX-License-Identifier: MIT
#pragma once

#include "views/golf/board/layout.h"
#include "views/table/game_ui.h"

#include <QCoreApplication>

namespace parlour::golf {

inline const Setting<bool> MarkPlayable{"golf.markPlayable", true};
inline const Setting<bool> ShowTally{"golf.showTally", false};
inline const Setting<bool> LeftHanded{"golf.leftHanded", false};
inline const Setting<QString> Felt{"golf.felt", "green"};
inline const Setting<QString> CardBack{"golf.cardBack", "lattice"};

/// The table as the player has chosen to have it. Felts and backs apply to the default theme only,
/// since the others' colours are their whole point.
class TableStyle
{
    Q_DECLARE_TR_FUNCTIONS(GolfTableStyle)

public:
    explicit TableStyle(const Preferences& preferences);

    /// The felts and backs to choose from.
    static QList<GameUi::Look> looks();

    /// The player's theme, with their felt.
    const Theme& theme() const { return *m_theme; }
    QPixmap back(QSize size) const;
    Layout layout(const QRect& table, bool isReview = false) const;

private:
    const Theme* m_theme;
    QString m_pattern;
    Layout::Options m_options;
};

} // namespace parlour::golf
