// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/table/table_layer.h"

namespace parlour::dominoes {

/// Turns what happens in Dominoes into messages, speech and sound.
class DominoesNarrator : public QObject
{
    Q_OBJECT

public:
    DominoesNarrator(TableLayer& table, const Viewpoint& view);

    /// Puts it on the message line, in place of whatever is there.
    void showLastMove();
    static QList<TableLayer::Tip> tips(const Variant& variant, const QRect& area);

private:
    void narrate(const Event& event);

    TableLayer& m_table;
    GameScreen& m_screen;
    const Viewpoint& m_view;
};

} // namespace parlour::dominoes
