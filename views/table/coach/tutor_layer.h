// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/tutor.h"
#include "views/table/table_layer.h"

namespace parlour {

/// Asks what to do about a move that the tutor has stopped. It leaves the position in view.
class TutorLayer : public GameLayer
{
    Q_OBJECT

public:
    TutorLayer(GameScreen& screen, Tutor& tutor, Assessment blunder);

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override { return {warning()}; }
    void retranslate() override { close(); }

private:
    QString warning() const;
    Commands choices();

    Tutor& m_tutor;
    Assessment m_blunder;
};

} // namespace parlour
