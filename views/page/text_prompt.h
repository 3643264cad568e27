// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/chrome.h"
#include "views/shell/layer.h"

#include <QPointer>

class QGraphicsView;
class QLineEdit;

namespace parlour {

/// Asks for a line of text. The typing is a real QLineEdit's, laid over the screen in the theme's
/// colours, so that pasting, input methods and screen readers work as they do anywhere else.
class TextPrompt : public Layer
{
    Q_OBJECT

public:
    struct Words {
        QString title;
        QString text;
        QString answer = {}; ///< what stands in the field at first
        QString placeholder = {};
    };
    /// Says why the answer will not do, or nothing if it will.
    using Judge = std::function<QString(const QString& answer)>;
    /// Gives the answer that lies `by` from this one, for Up and Down, since a pad cannot type.
    using Stepper = std::function<QString(const QString& answer, int by)>;

    /// It stays open until `judge` has no complaint, and has closed by the time of `answered`.
    TextPrompt(Screen& screen, Words words, Judge judge = {}, Stepper stepper = {});
    ~TextPrompt() override;

    /// Opens one that asks for a player's name. `usual` stands in the field while it is empty.
    static TextPrompt& askForName(Screen& screen, const QString& name, const QString& usual);

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override { return asButtons(buttons()); }
    QStringList description() const override;
    void retranslate() override { close(); }

signals:
    void answered(const QString& answer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Commands buttons();
    void placeField(const Theme& theme, const QRect& area);
    void followStack();
    void accept();

    Words m_words;
    Judge m_judge;
    Stepper m_stepper;
    QString m_complaint;
    QPointer<QGraphicsView> m_view;
    QPointer<QLineEdit> m_field;
};

} // namespace parlour
