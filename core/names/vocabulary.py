"""The names and spellings met in real files: in lower case, and Latin letters without accents."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TRUTH = _words("""
    actual actuals truth true truelabel groundtruth ground gt gold golden obs observed reference
    expected real ytrue ytest yval yactual act human annotated annotation verified confirmed audit
    audited manual original reality reel reelle realite verite vrai vraie observe observee attendu
    verdadero verdadera verdad verdadeiro verdadeira observado esperado reale vero vera effettivo
    osservato tatsachlich tatsachliche wahr wahre wahrheit beobachtet werkelijk werkelijke echt
    echte faktisk sann todellinen rzeczywista rzeczywiste prawdziwa skutecnost skutecna valos
    gercek asli aktual sebenarnya thuc факт фактическии фактическое фактическая истинное истина
    истинныи истинная реальныи πραγματικη 真实 真實 实际 實際 真值 正解 実際 実測 실제 정답 จริง
    वास्तविक الفعلي الحقيقي בפועל
""")
# Of the words above, those that never name a feature, as "verified" and "real estate" may.
SURE_TRUTH = _words("""
    actual actuals truth true truelabel groundtruth gt gold ytrue ytest yactual obs observed
""")
# As often a feature as the truth.
VAGUE_TRUTH = _words("status category ref test answer correct")
WEAK_TRUTH = _words("""
    label labels class target targets outcome y ref category diagnosis status correct test
    sentiment answer classe clase klasse klasa kelas etiqueta etiquette etichetta rotulo cible
    objetivo sinif etiket nhan метка класс 标签 標籤 类别 ラベル 라벨 레이블
""")
PREDICTED = _words("""
    predicted pred preds predict prediction predictions predictedlabel ypred ypredict yhat hat hyp
    hypothesis forecast oof fitted classified inferred estimated scored guess guessed predit
    predite prevu prevue prevision predicho predicha prediccion predicciones pronostico previsto
    prevista previsao predicao predito predita predetto predetta previsione predizione vorhersage
    vorhergesagt vorhergesagte prognose voorspeld voorspelde voorspelling prediktion predikerad
    ennuste predykcja przewidywana prognoza predikce predictie becsult tahmin prediksi ramalan doan
    прогноз предсказание предсказанныи предсказанная предсказанное предсказания предсказано
    προβλεψη 预测 預測 予測 推定 예측 ทำนาย अनुमानित المتوقع תחזית
""")
MACHINE = _words("model ai ml llm machine classifier modele modelo modell 模型 モデル 모델")
WEAK_PREDICTED = MACHINE | _words("""
    output answer response result decision says said score auto classification detected assigned
    flag flagged system verdict hasil 判定
""")
# Words that make "prediction" a mark of whether it was right.
MARKS = _words("correct correctly incorrect incorrectly wrong right")
# What the sides of a finished matrix are called, besides the words above.
TRUTH_SIDE = _words("actually disease condition")
ANSWER_SIDE = _words("model said test")
ALGORITHMS = _words("""
    logistic logreg lr svm svc rf randomforest forest tree xgb xgboost lgb lgbm lightgbm catboost
    gbm adaboost knn bayes naivebayes mlp cnn lstm resnet bert roberta distilbert gpt chatgpt llama
    claude gemini mistral qwen ensemble
""")
# What follows a role in a name without gaps: "truelabels", "PREDICTEDCLASS".
ENDINGS = _words("label labels class classes value values category result outcome")
SCORE = _words("""
    score scores prob probs proba probas probability probabilities confidence conf likelihood logit
    logits risk propensity yscore yprob yproba probabilite probabilidad probabilidade probabilita
    wahrscheinlichkeit konfidenz puntuacion confianza kans skor probabilitas olasilik вероятность
    概率 機率 分数 得分 置信度 確率 スコア 확률 점수
""")
LOGIT = _words("logit logits")
# Words that make a column something else, whatever stands before them: "prediction_date".
DECOY = _words("""
    date time timestamp datetime ms seconds latency margin error match matches iscorrect version
    count path url reason reasoning explanation rationale comment note notes threshold cutoff
    tokens fold split
""")
ID = _words("""
    id ids idx uid uuid guid key identifier filename identifiant identificador nr 编号 番号
""")
INDEX = _words("index rownames rowid row inst unnamed")
COUNT = _words("""
    count counts cnt n freq frequency cases effectif nombre anzahl frecuencia cantidad quantidade
    occurrence occurrences aantal jumlah количество 数量 件数
""")
MODEL = _words("""
    model models modelname classifier algorithm algo estimator modele modelo modell 模型 モデル
    모델
""")
WEAK_MODEL = _words("""
    arm method system version variant run approach experiment engine checkpoint learner wflow
""")
# Columns whose numbers name groups, and so are never cut into bands.
NUMBERED_GROUPS = _words("""
    id code group site region store branch ward team district zip postcode fold batch cluster
""")
CELL_NAMES = {
    "found": _words("tp truepositive truepositives truepos vp"),
    "missed": _words("fn falsenegative falsenegatives falseneg"),
    "false_alarms": _words("fp falsepositive falsepositives falsepos"),
    "ruled_out": _words("tn truenegative truenegatives trueneg vn"),
}
SUBTOTAL = _words("""
    total totals subtotal grandtotal totaux totale totaal summe zwischensumme gesamt gesamtergebnis
    razem toplam итого всего 合计 合計 总计 總計 小计 小計 총계 합계 소계
""")
MARGINS = SUBTOTAL | _words("sum all somme suma soma jumlah")
# Captions of what people work out under or beside a table.
FIGURES = _words("""
    average avg mean count accuracy acc precision recall sensitivity specificity f1 auc kappa mcc
    ppv npv support error rate percent percentage correct incorrect akurasi
""")
# Beside a matrix, either a count of its mistakes or the cases on which the model broke down.
FAILURES = _words("error errors")
# The lines under an Orange header that give each column's type and role.
COLUMN_KINDS = _words("string continuous discrete time meta class ignore weight")

SPREADSHEET_ERRORS = _words("""
    #n/a #value! #ref! #div/0! #name? #num! #null! #spill! #calc! #error! #nv #wert! #valeur!
    #¡valor! #n/d #н/д
""")
# In place of what was left out of a printed table.
DOTS = _words(".. ... … …… ⋮")
MISSING = _words("na n/a nan null ? <na> .")
# A truth that is not known yet, unless the model gives it as an answer too. Without the spaces.
NOT_YET_KNOWN = _words("""
    pending tbd tbc awaiting unlabeled unlabelled unchecked notchecked notyetknown notreviewed
    unreviewed notlabeled notlabelled
""")
# What may stand round an answer without changing it: "The final answer is B".
LEAD_INS = _words("""
    the my final correct best answer is label class category classification option choice output
    prediction predicted result response sentiment verdict
""")
HEDGES = _words("""
    probably possibly maybe perhaps likely unlikely might could either or neither nor unsure mostly
    somewhat slightly isn t cannot never
""")
# Columns that number the repeats of one model's answers, and so never name models.
REPEATS = _words("""
    visit visits repeat repeats repetition rep replicate epoch epochs iteration iter step fold seed
    round wave session trial resample time timepoint day week month year frame slice page segment
""")
# How a pivot table's headers start.
AGGREGATES = _words("sum average count max min")
RIGHT = _words("right correct")
WRONG = _words("wrong incorrect")
YES = _words("""
    1 true yes y t oui vrai ja wahr si sim verdadero verdadeiro vero waar tak evet ya да истина 是
    はい 예
""")
NO = _words("""
    0 false no n f non faux nein falsch nao falso nee onwaar nie hayır tidak нет ложь 否 いいえ
    아니오
""")
POSITIVE = YES | _words("""
    + positive pos positif positivo positiva positiv abnormal abnorm anomaly fraud spam malignant
    sick положительныи 阳性 陽性 양성 异常 異常 不良
""")
ALL_IS_WELL = NO | _words("""
    - -1 negative neg negatif negativo negativa negativ normal norm healthy well legit legitimate
    genuine benign ham ok okay good pass passed safe clean control none absent conforme sain sano
    saudavel gesund gezond sehat норма здоров отрицательныи 阴性 陰性 음성 正常 정상 良品 合格 健康
""")
# What a column of yes and no is often about.
SUBJECTS = _words("""
    churn churned attrition exited fraud fraudulent default defaulted bankrupt spam phishing toxic
    survived died death readmitted readmission relapse disease diabetes cancer stroke sepsis
    pneumonia malignant defect defective failure anomaly approved converted purchased clicked
    cancelled canceled subscribed
""")
NEGATIONS = _words("not no non nicht kein pas sin nao tidak bukan не 非")
# In a model's answer. An apostrophe parts a word, so "isn't" gives "isn".
DENIALS = NEGATIONS | _words("isn isnt aren wasn doesn don dont never unlikely")
KNOWING = _words("know sure certain")
DECLINING = _words("cannot unable unsure uncertain unclear undecided sorry")

# Words that name a side of a matrix only in a caption that says nothing else: "Target class".
BARE_TRUTH_SIDE = _words("target targets ref field")
BARE_ANSWER_SIDE = _words("map mapped classification classifier output response assigned")
# Alone in a corner, these are as often the title of a matrix as the name of its rows.
TITLE_OR_SIDE = _words("model test classifier output classification original manual")
SIDE_FILLERS = ENDINGS | _words("y as data group membership status cover of the")
ROWS = _words("row rows vertical down lignes filas linhas righe zeilen rijen строки 行")
COLUMNS = _words("""
    column columns col cols horizontal across colonnes columnas colunas colonne spalten kolommen
    столбцы 列
""")
MATRIX = _words("""
    confusion confusionmatrix matrix matrices cm matrice matriz matriks konfusionsmatrix матрица
    混淆矩阵 混淆矩陣 混同行列
""")
PERCENTAGES = _words("percent percentage percentages percentual pct normalized normalised")
# Figures for each class: out of its true cases, out of the answers that name it, and its size.
OUT_OF_TRUTH = _words("""
    recall sensitivity tpr fnr producer producers pa omission error rappel sensibilite sensibilidad
    sensibilidade sensitivitat paccuracy полнота 召回率 再現率 재현율
""")
OUT_OF_ANSWERS = _words("""
    precision ppv fdr user users ua consumer consumers commission reliability precisao precisione
    prazision presisi uaccuracy 精确率 適合率 정밀도
""")
CLASS_SIZE = _words("support soporte suporte")
# What a summary of a model's results reports.
MEASURES = _words("""
    accuracy acc precision recall sensitivity specificity f1 fscore fmeasure auc auroc auprc kappa
    mcc ppv npv support loss logloss exactitude rappel exactitud acuracia precisao accuratezza
    genauigkeit akurasi presisi точность полнота 准确率 精确率 召回率 正解率 適合率 再現率 정확도
    정밀도 재현율
""")
CLASS = _words("class classes label labels classe clase klasse kelas класс 类别")
# Between a side's name and a class, in scripts without spaces.
UNSPACED_FILLERS = _words("类别 類別 标签 標籤 值 値 为 為 ラベル クラス 값")

WEIGHT = _words("""
    weight weights wt wts wgt wght weighting poids peso gewicht gewichtung вес 权重 重み 가중치
""")
# Before or after one of those, these words say that it is a sampling weight.
SAMPLING = _words("""
    sample sampling survey svy design population pop expansion inverse probability selection
    inclusion post stratification stratum strata raking raked nonresponse ip ipw p sondage muestral
    amostral stichproben poststrat poststratification
""")
SAMPLING_WEIGHT = _words("""
    ipw sampleweight sampleweights samplingweight surveyweight pweight sampwt perwt expansionfactor
    ponderation ponderacion ponderador stichprobengewicht hochrechnungsfaktor 样本权重
""")
# Words that leave open what kind of weight it is.
VAGUE_WEIGHT = _words("""
    case row instance record obs observation final base person factor de household hh respondent
    audit review analysis adjusted adj calibrated calibration normalized normalised importance
    eval evaluation test
""")
# One word of each names the chance that a row had of being drawn, which is one over its weight.
SURE_DRAWING = _words("sampling")
DRAWING = SURE_DRAWING | _words("inclusion")  # a model that screens papers may score the latter
CHANCE = _words("probability prob chance rate fraction frac p")
TRAINING_WEIGHT = _words("class label loss train training balance balanced balancing")
STRATA = _words("stratum strata stratification strate estrato schicht")
# What several rows may belong to.
UNITS = _words("""
    patient pat pt mrn subject subj participant person individual respondent customer cust client
    user member account household family student pupil employee speaker author donor animal case
    study lesion slide document doc video recording conversation cluster psu paciente cliente kunde
    proband 患者 客户
""")
PEOPLE = _words("""
    patient pat pt mrn nhs ssn participant subj person individual respondent customer cust client
    user username member student pupil employee applicant donor paciente cliente kunde proband
    email phone surname 患者 客户
""")
NOBODY = _words("unknown none anonymous guest -")
NUMBERING = ID | _words("number num no code name ref hash")
JOINED_UNIT_IDS = frozenset(f"{unit}id" for unit in UNITS) | _words("usubjid")
# An id of one of these names a kind of case or a part of the test, and nothing that rows belong to.
KINDS = _words("""
    type kind status split set group region country state language lang gender sex race age channel
    segment source level grade tier plan method topic intent task reason prompt experiment
""")
# Columns which show that the same cases were tested several times over.
RESAMPLING = _words("repeat repeats repetition rep replicate resample seed run iteration")

# The last word of a column that no search may print.
PRIVATE = _words("""
    surname firstname lastname fullname forename username nickname initials address addr street
    postcode postalcode zip zipcode email mail phone telephone mobilenumber ip url iban ssn passport
    lat latitude lon lng longitude comment comments note notes remark remarks text description by
    nom prenom nombre apellido nome vorname nachname adresse direccion endereco indirizzo имя
    фамилия адрес 姓名 地址 氏名 住所 이름 주소
""")
# Besides `PEOPLE`: those who handle a case.
STAFF = _words("""
    agent analyst annotator assignee auditor author checker clerk clinician doctor driver inspector
    labeler labeller manager nurse officer operator owner physician radiologist rater reviewer
    surgeon teacher technician underwriter sender recipient payee contact holder cardholder rep
    representative salesperson handler caseworker consultant adviser advisor
""")
PARTS_OF_A_NAME = _words("first last full given family middle display")
DATES = _words("date datetime timestamp dob birth birthday birthdate datum fecha дата 日期 日付")
PERIODS = _words("time day week month quarter year period yearmonth")
PARTS_OF_A_TEST = _words("fold split epoch checkpoint resample seed")
# What may happen to a case once it has been answered, and may as well describe one.
AFTERMATH = _words("""
    refund refunded chargeback chargebacks complaint complained appeal appealed dispute disputed
    overturned override overridden reversed reopened escalated escalation resolution resolved review
    reviewed investigation investigated outcome disposition loss lost recovered writeoff blocked
    declined followup feedback rework corrected
""")
AROUND_AN_AFTERMATH = _words("""
    status state result amount amt value flag is was has had manual human final customer case
    filed raised received paid usd eur gbp
""")
# What is worked out from a model's answer, or from whether it was right.
RESULTS = MARKS - {"right"} | _words("""
    iscorrect mistake misclassified missed residual logloss logit logits prob probs proba
    probability confidence
""")
