// SPDX-License-Identifier: MIT
#pragma once

#include "views/page/form.h"
#include "views/page/page.h"

namespace parlour {

/// A page of choices. Up and Down go from row to row, and Left and Right choose within one. So the
/// arrows and Enter are all that it needs, and a joystick has those.
class FormPage : public Page
{
    Q_OBJECT

public:
    QStringList description() const override;
    bool keyPressed(const KeyStroke& stroke) override;

protected:
    using Page::Page;

    Commands pageCommands() override;

private:
    /// What the arrows go through.
    struct Row {
        QList<Form::Item> items;
        bool isChoice = false;

        /// The item that takes the focus when it comes to this row.
        const Form::Item& entry() const;
    };

    virtual Form form() = 0;

    void composePage(Stage& stage, const QRect& area) final;
    QList<Row> rows() const;
    void moveFocus(QPoint direction);
    bool entersPrimary() const;

    Form m_shown;
};

} // namespace parlour
