target_sources(stepwatch_models PRIVATE
    chart_plan.cpp
    hparams.cpp
    media_steps.cpp
    run_difference.cpp
    run_groups.cpp
    run_table_model.cpp
    statistic.cpp
    tag_list.cpp
    telling_hparam.cpp
)
