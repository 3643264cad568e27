// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/table_layer.h"
#include "views/table/result_layer.h"

namespace parlour::dominoes {

/// Tells how a hand ended, on the felt, while every rack lies face up.
class DominoesResultLayer : public ResultLayer
{
    Q_OBJECT

public:
    explicit DominoesResultLayer(DominoesTableLayer& table)
        : ResultLayer(table.screen()), m_table(table), m_view(table.view())
    {
    }

    Commands commands() override;
    /// The part of the felt that this leaves free.
    QRect roomForLine(const Stage& stage, const QRect& felt);

private:
    struct Box {
        QRect area;
        /// The paragraphs of the explanation.
        QStringList parts;
    };

    bool hasResult() const override { return m_view.state().isHandOver(); }
    void composeResult(Stage& stage, const QRect& area) override;
    void announce() override;
    std::unique_ptr<Celebration> celebration(const QRect& area) const override;
    bool hasHumanWon() const;
    /// At the two ends of `area`.
    void composeWinners(Stage& stage, QRect area) const;
    Box boxOn(const Stage& stage, const QRect& felt);

    DominoesTableLayer& m_table;
    const Viewpoint& m_view;
};

} // namespace parlour::dominoes
