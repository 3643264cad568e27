// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/table_layer.h"

namespace parlour::dominoes {

/// Tells how a hand ended, in the near seat's place.
class DominoesResultLayer : public GameLayer
{
    Q_OBJECT

public:
    explicit DominoesResultLayer(DominoesTableLayer& table)
        : GameLayer(table.screen(), Kind::Overlay), m_table(table), m_view(table.view())
    {
    }

    bool isShown() const override { return m_view.state().isHandOver(); }
    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;

private:
    DominoesTableLayer& m_table;
    const Viewpoint& m_view;
};

} // namespace parlour::dominoes
