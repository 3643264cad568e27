// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/layer.h"

namespace parlour {

/// Shows a few lines, such as what F2 has read out, until the next key, click or command.
class CaptionLayer : public Layer
{
    Q_OBJECT

public:
    CaptionLayer(Screen& screen, QString text)
        : Layer(screen, Kind::Caption), m_text(std::move(text))
    {
    }

    void compose(Stage& stage, const QRect& area) override;
    bool keyPressed(const KeyStroke& stroke) override;
    bool pointerPressed(QPoint point, Qt::MouseButton button) override;
    void retranslate() override { close(); }

private:
    QString m_text;
};

} // namespace parlour
