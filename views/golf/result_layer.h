// SPDX-License-Identifier: MIT
#pragma once

#include "views/golf/table_layer.h"
#include "views/table/result_layer.h"

namespace parlour::golf {

/// Tells how a deal, a hole or a round went, once it is over.
class GolfResultLayer : public ResultLayer
{
    Q_OBJECT

public:
    explicit GolfResultLayer(GolfTableLayer& table) : ResultLayer(table.screen()), m_table(table) {}

    Commands commands() override;
    QStringList description() const override;

private:
    bool hasResult() const override;
    void composeResult(Stage& stage, const QRect& area) override;
    void announce() override;
    std::unique_ptr<Celebration> celebration(const QRect& area) const override;
    chrome::Prompt prompt() const;

    GolfTableLayer& m_table;
};

/// The scorecard in the middle of a round. It closes when the position changes.
class GolfScorecardLayer : public GameLayer
{
    Q_OBJECT

public:
    explicit GolfScorecardLayer(GameScreen& screen);

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override;
};

} // namespace parlour::golf
