// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/table_layer.h"

namespace parlour {

/// Shows the table's tips, each only once and one at a time.
class TipLayer : public GameLayer
{
    Q_OBJECT

public:
    explicit TipLayer(GameScreen& screen);

    /// Has every tip shown again.
    static void forgetAll(Preferences& preferences);
    /// A key is the game's id, a full stop and the tip's id.
    static bool isSeen(const Preferences& preferences, const QString& key);
    static void markSeen(Preferences& preferences, const QString& key);

    bool isShown() const override;
    void compose(Stage& stage, const QRect& area) override;

private:
    QString m_shown;    ///< the key of the tip that was drawn last
    QString m_outlived; ///< the key of the tip that the move now being made has ended
};

} // namespace parlour
