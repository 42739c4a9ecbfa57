"""The columns that real tools write are found with no setting, and doubtful ones are asked for."""

import pytest

from core.questions import Question
from tests.core.reading.samples import (
    ONE_ZERO,
    YES_NO,
    doubts,
    expected,
    expected_second,
    lines,
    matrix,
    notes,
    refusal,
    review,
    table,
)

# header, row, labels, the score columns that belong to the model
ONE_MODEL = {
    "pandas index": (",y_true,y_pred", "{i},{t},{p}", ONE_ZERO, ()),
    "pandas index twice": (
        ",Unnamed: 0,y_test,y_pred,y_prob",
        "{i},{id},{t},{p},{s}",
        ONE_ZERO,
        ("y_prob",),
    ),
    "both probabilities": (
        "y,y_hat,prob_0,prob_1",
        "{t},{p},{q},{s}",
        ONE_ZERO,
        ("prob_0", "prob_1"),
    ),
    "predict_proba frame": ("0,1,actual", "{q},{s},{t}", ONE_ZERO, ("0", "1")),
    "pred_0 and pred_1": ("target,pred_0,pred_1", "{t},{q},{s}", ONE_ZERO, ("pred_0", "pred_1")),
    "out of fold": ("id,fold,target,oof", "{id},{b},{t},{s}", ONE_ZERO, ("oof",)),
    "subject as truth": (
        "PassengerId,Pclass,Sex,Survived,Predicted",
        "{id},{n},m{b},{t},{p}",
        ONE_ZERO,
        (),
    ),
    "subject and suffix": ("age,smoker,churn,churn_pred", "{n},{b},{t},{p}", ONE_ZERO, ()),
    "is_ subject": (
        "is_new,is_fraud,predicted_fraud,fraud_probability",
        "{b},{t},{p},{s}",
        ONE_ZERO,
        ("fraud_probability",),
    ),
    "tidymodels": (
        ".pred_class,.pred_no,.pred_yes,.row,churn,.config",
        "{p},{q},{s},{i},{t},Model1",
        YES_NO,
        (".pred_no", ".pred_yes"),
    ),
    "caret": (
        '"",pred,obs,no,yes,rowIndex,mtry,Resample',
        "{i},{p},{t},{q},{s},{id},2,Fold{b}",
        YES_NO,
        ("no", "yes"),
    ),
    "mlr3": (
        "row_ids,truth,response,prob.yes,prob.no",
        "{i},{t},{p},{s},{q}",
        YES_NO,
        ("prob.yes", "prob.no"),
    ),
    "broom": ("am,wt,.fitted", "{t},{n},{s}", ONE_ZERO, (".fitted",)),
    "h2o": ("predict,p0,p1,response", "{p},{q},{s},{t}", ONE_ZERO, ("p0", "p1")),
    "spark": (
        "label,rawPrediction,probability,prediction",
        '{t},"[{x},-{x}]","[{q},{s}]",{p}',
        ("1.0", "0.0"),
        ("probability [0]", "probability [1]"),
    ),
    "azure": (
        "age,income,Scored Labels,Scored Probabilities",
        "{n},{t},{p},{s}",
        (">50K", "<=50K"),
        ("Scored Probabilities",),
    ),
    "ml.net": (
        "Label,PredictedLabel,Score,Probability",
        "{t},{p},{n}.5,{s}",
        ("True", "False"),
        ("Probability",),
    ),
    "spss modeler": ("age,churn,$R-churn,$RC-churn", "{n},{t},{p},{c}", YES_NO, ("$RC-churn",)),
    "datarobot": (
        "row_id,readmitted,readmitted_1_PREDICTION,readmitted_0_PREDICTION,readmitted_PREDICTION,THRESHOLD",
        "{i},{t},{s},{q},{p},0.5",
        ONE_ZERO,
        ("readmitted_1_PREDICTION", "readmitted_0_PREDICTION"),
    ),
    "dataiku": (
        "churn,proba_no,proba_yes,prediction,prediction_correct",
        "{t},{q},{s},{p},{ok}",
        YES_NO,
        ("proba_no", "proba_yes"),
    ),
    "pycaret 2": ("age,Purchase,Label,Score", "{n},{t},{p},{c}", ("CH", "MM"), ("Score",)),
    "pycaret 2, numbers": ("age,default,Label,Score", "{n},{t},{p},{c}", ONE_ZERO, ("Score",)),
    "names and numbers": (
        "file,true_idx,true_name,pred_idx,pred_name",
        "{id}.png,{tn},{t},{pn},{p}",
        ("cat", "dog"),
        (),
    ),
    "ids of labels": ("label_id,label,pred_id,pred", "{tn},{t},{pn},{p}", ("cat", "dog"), ()),
    "correct flag": ("text,label,prediction,correct", "text {id},{t},{p},{ok}", ONE_ZERO, ()),
    "a mark named like an answer": (
        "actual,predicted,prediction_result",
        "{t},{p},{ok}",
        ONE_ZERO,
        (),
    ),
    "the answer twice": ("actual,pred_label,pred_class", "{t},{p},{p}", ONE_ZERO, ()),
    "subject on both sides": (
        "actual_churn,manual_review,predicted_churn",
        "{t},{b},{p}",
        ONE_ZERO,
        (),
    ),
    "right answer": (
        "question,correct_answer,model_answer,is_correct",
        "q{id},{t},{p},{ok}",
        ("A", "B"),
        (),
    ),
    "answer and prediction": ("question,answer,prediction", "q{id},{t},{p}", ("A", "B"), ()),
    "raw and parsed": ("gold,raw_prediction,prediction", "{t},I say {p} ({id}),{p}", YES_NO, ()),
    "original text": ("original_text,label,predicted", "text {id},{t},{p}", ("spam", "ham"), ()),
    "true as a class name": (
        "label,pred,prob_true,prob_false",
        "{t},{p},{s},{q}",
        ("true", "false"),
        ("prob_true", "prob_false"),
    ),
    "real as a class name": (
        "label,prob_fake,prob_real",
        "{t},{s},{q}",
        ("fake", "real"),
        ("prob_fake", "prob_real"),
    ),
    "top one and two": ("label,top1_pred,top1_prob", "{t},{p},{c}", ONE_ZERO, ("top1_prob",)),
    "human and machine": ("Ticket,Human label,AI label", "{id},{t},{p}", ("billing", "bug"), ()),
    "diagnostic test": (
        "Patient,Gold standard,Test result",
        "{id},{t},{p}",
        ("Positive", "Negative"),
        (),
    ),
    "credit score among features": ("credit_score,actual,predicted", "{n},{t},{p}", YES_NO, ()),
    "score that holds labels": ("label,score", "{t},{p}", YES_NO, ()),
    "run together": ("truelabels,predlabels", "{t},{p}", YES_NO, ()),
    "capitals run together": ("ACTUALCLASS,PREDICTEDCLASS", "{t},{p}", YES_NO, ()),
    "single letters": ("Y,YPred", "{t},{p}", YES_NO, ()),
    "german": ("Nr;Tatsächliche Klasse;Vorhergesagte Klasse", "{i};{t};{p}", ("ja", "nein"), ()),
    "french": ("Classe réelle;Classe prédite", "{t};{p}", ("oui", "non"), ()),
    "spanish": ("Valor real,Predicción", "{t},{p}", ("sí", "no"), ()),
    "turkish": ("Gerçek Sınıf,Tahmin Edilen", "{t},{p}", ("evet", "hayır"), ()),
    "russian": ("Истинный класс,Предсказанный класс", "{t},{p}", ("да", "нет"), ()),
    "russian, feminine": ("Истинная метка,Предсказанная метка", "{t},{p}", ("да", "нет"), ()),
    "vietnamese": ("Nhãn thực tế,Dự đoán", "{t},{p}", ONE_ZERO, ()),
    "chinese": ("编号,真实标签,预测标签,预测概率", "{i},{t},{p},{s}", ("是", "否"), ("预测概率",)),
    "japanese": ("正解ラベル,予測ラベル", "{t},{p}", ("陽性", "陰性"), ()),
    "korean": ("실제값,예측값", "{t},{p}", ("양성", "음성"), ()),
}


@pytest.mark.parametrize(("header", "row", "labels", "scores"), ONE_MODEL.values(), ids=ONE_MODEL)
def test_one_model_is_found(header, row, labels, scores):
    result = review(table(header, row, labels))
    assert [matrix(result, at) for at in range(len(result.models))] == [expected(labels)]
    assert result.dataset.case_sets[0].models[0].columns.scores == scores


TWO_MODELS = {
    "numbered answers": ("y_true,pred_1,pred_2", "{t},{p},{p2}", ONE_ZERO),
    "numbered answers, classes 1 and 2": ("y_true,pred_1,pred_2", "{t},{p},{p2}", ("1", "2")),
    "numbered from zero": ("y_true,pred_0,pred_1", "{t},{p},{p2}", ONE_ZERO),
    "numbered models": ("actual,model_1,model_2", "{t},{p},{p2}", ONE_ZERO),
    "numbered scores": ("actual,score_1,score_2", "{t},{s},{s2}", ONE_ZERO),
    "scores numbered from zero": ("actual,pred_0,pred_1", "{t},{s},{s2}", ONE_ZERO),
    "numbered model scores": ("actual,model_1,model_2", "{t},{s},{s2}", ONE_ZERO),
    "answers with scores": (
        "y,rf_pred,rf_prob,svm_pred,svm_prob",
        "{t},{p},{s},{p2},{s2}",
        ONE_ZERO,
    ),
    "numbered answers with scores": (
        "y,pred_1,prob_1,pred_2,prob_2",
        "{t},{p},{s},{p2},{s2}",
        ONE_ZERO,
    ),
    "scores for one class": ("y,rf_prob_1,svm_prob_1", "{t},{s},{s2}", ONE_ZERO),
    "scores for each class": ("y,rf_prob_0,rf_prob_1,svm_prob_1", "{t},{q},{s},{s2}", ONE_ZERO),
    "named after algorithms": ("Actual,Logistic Regression,XGBoost", "{t},{p},{p2}", ONE_ZERO),
    "scores named after algorithms": ("target,lgbm,catboost", "{t},{s},{s2}", ONE_ZERO),
    "named after language models": (
        "text,label,gpt-4o,llama3",
        "t{id},{t},{p},{p2}",
        ("toxic", "fine"),
    ),
}


@pytest.mark.parametrize(("header", "row", "labels"), TWO_MODELS.values(), ids=TWO_MODELS)
def test_two_models_side_by_side(header, row, labels):
    result = review(table(header, row, labels))
    assert [matrix(result, at) for at in range(len(result.models))] == [
        expected(labels),
        expected_second(labels),
    ]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("first,second", "{t},{p}"),
        ("", "{t},{p}"),
        ("0,1", "{tn},{pn}"),
        ("iris,Tree,Tree (yes),Tree (no)", "{t},{p},{s},{q}"),
        ("label,verified,prediction", "{tn},{b},{pn}"),
        ("Survived,class,predicted", "{tn},{b},{pn}"),
        ("true_a,true_b,prediction", "{t},{p2},{p}"),
    ],
)
def test_asks_when_nothing_tells_which_column_is_the_truth(header, row):
    problem = refusal(table(header, row))
    assert isinstance(problem, Question)
    assert "--actual" in problem.option


def test_a_status_that_runs_against_the_answers_is_not_taken_for_the_truth():
    rows = [
        f"{not (churned and at % 5)},{churned},{bool(churned)}"
        for at, churned in enumerate([1, 0, 0] * 20)
    ]
    assert isinstance(refusal("\n".join(["Status,Churn,Prediction", *rows])), Question)


def test_an_unchosen_models_answers_do_not_stack_models():
    result = review(
        table("actual,pred_model0,pred_model1", "{t},{p2},{p}"), answers=("pred_model1",)
    )
    assert matrix(result) == expected()


def test_chosen_columns_win_over_the_guess():
    result = review(table("actual,predicted", "{p},{t}"), truth="predicted", answers=("Actual",))
    assert matrix(result) == expected()


def test_unknown_column_lists_those_there_are():
    assert "“actual” and “predicted”" in str(
        refusal(table("actual,predicted", "{t},{p}"), truth="gold")
    )


def test_truth_found_by_its_labels_alone_is_a_doubt():
    assert "“Churn” was taken as the truth" in doubts(review(table("Churn,predicted", "{t},{p}")))


def test_several_unnamed_scores_are_asked_for_and_a_copy_of_the_truth_is_pointed_out():
    problem = refusal(table("outcome,s100b,ndka,leak", "{t},{x},{s},{tn}.{id}"))
    assert "--score" in problem.option
    assert "“leak”, which merely reproduces the truth" in str(problem)


def test_continuous_target_is_named():
    assert "regression" in str(refusal(table("actual,predicted", "{n}{x},{n}{s}")))


@pytest.mark.parametrize("truth", ['"[a, b]"', "a;b"])
def test_a_case_with_two_true_labels_is_read(truth):
    result = review(f"actual,predicted\na,a\nb,b\n{truth},a\n")
    assert matrix(result) == {("a", "a"): 2, ("b", "b"): 1}


def test_sorted_file_shows_its_later_classes():
    rows = sorted(lines("{b},{t},{p},{s}") * 500, key=lambda row: row[2:])
    result = review("\n".join(["flag,Churn,prediction,probability", *rows]))
    assert matrix(result) == {key: 500 * count for key, count in expected().items()}


def test_confidence_in_the_answer_becomes_a_score_for_the_class():
    result = review(table("label,prediction,confidence", "{t},{p},{c}"))
    assert result.focus.score.values.tolist() == pytest.approx(
        [float(line) for line in lines("{s}")]
    )
    assert "whichever answer" in notes(result)


def test_confidence_without_answers_is_a_doubt():
    assert "under a half" in doubts(review(table("label,score", "{t},{c}")))


def test_score_points_to_the_class_in_its_header_whichever_is_sought():
    result = review(table("actual,prob_no", "{t},{q}"), sought="yes")
    assert result.dataset.classes.names[result.focus.score.points_to] == "no"
    assert matrix(result) == expected()


def test_direction_of_a_score_is_asked_for_without_a_convention():
    assert "--score-for" in refusal(table("actual,score", "{t},{s}", ("cat", "dog"))).option


def test_class_with_the_highest_score_is_the_answer():
    result = review("truth,cat,dog,owl\ncat,.7,.2,.1\ndog,.5,.3,.2\nowl,.1,.1,.8\ncat,.1,.2,.7\n")
    assert matrix(result) == {
        ("cat", "cat"): 1,
        ("dog", "cat"): 1,
        ("owl", "owl"): 1,
        ("cat", "owl"): 1,
    }


def test_row_without_a_score_stays_in_the_matrix():
    result = review(table("actual,predicted,score", "{t},{p},{s}") + "yes,yes,\n")
    assert matrix(result) == expected(counts=(13, 5, 8, 35))
    assert "row 62" in notes(result)
