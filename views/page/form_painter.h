// SPDX-License-Identifier: MIT
#pragma once

#include "views/page/form_layout.h"

#include <QCoreApplication>

namespace parlour {

/// Draws a form, and gives each of its items a target.
class FormPainter
{
    Q_DECLARE_TR_FUNCTIONS(FormPainter)

public:
    FormPainter(Stage& stage, const Form& form, const QRect& area);

    void compose();

private:
    void composeGroup(const Form::Group& group, const FormLayout::GroupPlace& place);
    void composeNote(const Form::Group& cards, const QRect& area);
    void composeCard(const Form::Group& cards, const Form::Item& item, const QRect& area,
                     bool showsText);
    void composeChip(const Form::Item& item, const QRect& area);
    void composeSwitch(const Form::Item& item, QRect area);
    void composeSentence(const Form::Item& item, const QRect& area);
    void composeWarning();
    void composeButton(const Form::Item& item, const QRect& area);
    void addTarget(const Form::Item& item, const QRect& area, const QStringList& details);

    Stage& m_stage;
    const Form& m_form;
    FormLayout m_layout;
    QList<QPoint> m_ticks; ///< drawn last, so that the focus mark does not cover them
};

} // namespace parlour
