<document>
  <sentences docid="GUM_interview_mcguire">
    <amr id="GUM_interview_mcguire-1" order="1" />
    <amr id="GUM_interview_mcguire-2" order="2" />
    <amr id="GUM_interview_mcguire-3" order="3" />
    <amr id="GUM_interview_mcguire-4" order="4" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-5" order="5" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-6" order="6" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-7" order="7" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-8" order="8" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-9" order="9" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-10" order="10" />
    <amr id="GUM_interview_mcguire-11" order="11" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-12" order="12" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-13" order="13" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-14" order="14" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-15" order="15" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-16" order="16" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-17" order="17" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-18" order="18" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-19" order="19" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-20" order="20" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-21" order="21" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-22" order="22" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-23" order="23" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-24" order="24" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-25" order="25" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-26" order="26" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-27" order="27" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-28" order="28" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-29" order="29" />
    <amr id="GUM_interview_mcguire-30" order="30" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-31" order="31" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-32" order="32" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-33" order="33" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-34" order="34" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-35" order="35" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-36" order="36" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-37" order="37" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-38" order="38" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-39" order="39" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-40" order="40" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-41" order="41" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-42" order="42" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-43" order="43" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-44" order="44" speaker="Wikinews" />
    <amr id="GUM_interview_mcguire-45" order="45" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-46" order="46" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-47" order="47" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-48" order="48" speaker="Hugh McGuire" />
    <amr id="GUM_interview_mcguire-49" order="49" speaker="Hugh McGuire" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_mcguire-1" variable="c" concept="company" />
        <mention id="GUM_interview_mcguire-3" variable="w" concept="website" />
        <mention id="GUM_interview_mcguire-6" variable="p" concept="product" />
        <mention id="GUM_interview_mcguire-11" variable="o" concept="organization" />
        <mention id="GUM_interview_mcguire-12" variable="p" concept="product" />
        <mention id="GUM_interview_mcguire-14" variable="o4" concept="organization" />
        <mention id="GUM_interview_mcguire-29" variable="o" concept="organization" />
        <mention id="GUM_interview_mcguire-37" variable="i2" concept="it" />
        <mention id="GUM_interview_mcguire-38" variable="p" concept="project" />
        <implicitrole id="GUM_interview_mcguire-38" parentvariable="i" parentconcept="include-01" argument="ARG2" />
        <mention id="GUM_interview_mcguire-41" variable="o2" concept="organization" />
        <mention id="GUM_interview_mcguire-48" variable="t" concept="thing" />
        <implicitrole id="GUM_interview_mcguire-48" parentvariable="v" parentconcept="volunteer-01" argument="ARG2" />
        <implicitrole id="GUM_interview_mcguire-48" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_mcguire-1" variable="p" concept="person" />
        <mention id="GUM_interview_mcguire-4" variable="y" concept="you" />
        <mention id="GUM_interview_mcguire-5" variable="i" concept="i" />
        <implicitrole id="GUM_interview_mcguire-5" parentvariable="h3" parentconcept="help-01" argument="ARG0" />
        <mention id="GUM_interview_mcguire-6" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-8" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-9" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-10" variable="p" concept="person" />
        <mention id="GUM_interview_mcguire-11" variable="y" concept="you" />
        <mention id="GUM_interview_mcguire-12" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-13" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-14" variable="y" concept="you" />
        <mention id="GUM_interview_mcguire-15" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-31" variable="y" concept="you" />
        <mention id="GUM_interview_mcguire-37" variable="y" concept="you" />
        <mention id="GUM_interview_mcguire-38" variable="y" concept="you" />
        <mention id="GUM_interview_mcguire-45" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-49" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="GUM_interview_mcguire-1" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="GUM_interview_mcguire-30" variable="i" concept="i" />
        <mention id="GUM_interview_mcguire-34" variable="y" concept="you" />
        <mention id="GUM_interview_mcguire-43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_mcguire-3" variable="c" concept="catalog" />
        <mention id="GUM_interview_mcguire-29" variable="c" concept="catalog" />
        <mention id="GUM_interview_mcguire-30" variable="c3" concept="catalog" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_mcguire-4" variable="d2" concept="domain" />
        <mention id="GUM_interview_mcguire-38" variable="d" concept="domain" />
        <mention id="GUM_interview_mcguire-39" variable="d2" concept="domain" />
        <mention id="GUM_interview_mcguire-39" variable="d3" concept="domain" />
        <mention id="GUM_interview_mcguire-42" variable="d" concept="domain" />
        <mention id="GUM_interview_mcguire-44" variable="d" concept="domain" />
        <mention id="GUM_interview_mcguire-45" variable="d" concept="domain" />
        <mention id="GUM_interview_mcguire-45" variable="d2" concept="domain" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_mcguire-4" variable="w" concept="work-12" />
        <mention id="GUM_interview_mcguire-39" variable="w2" concept="work-12" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_mcguire-4" variable="t" concept="take-01" />
        <implicitrole id="GUM_interview_mcguire-4" parentvariable="g" parentconcept="go-06" argument="ARG1" />
        <mention id="GUM_interview_mcguire-9" variable="t4" concept="this" />
        <mention id="GUM_interview_mcguire-9" variable="i2" concept="idea" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_mcguire-5" variable="d" concept="domain" />
        <mention id="GUM_interview_mcguire-5" variable="c2" concept="cause" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_mcguire-6" variable="i2" concept="invite-01" />
        <mention id="GUM_interview_mcguire-8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_mcguire-8" variable="p" concept="person" />
        <mention id="GUM_interview_mcguire-37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_mcguire-8" variable="b" concept="book" />
        <mention id="GUM_interview_mcguire-37" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_mcguire-8" variable="d" concept="do-02" />
        <mention id="GUM_interview_mcguire-9" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_mcguire-14" variable="q" concept="quality" />
        <mention id="GUM_interview_mcguire-30" variable="q" concept="quality" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_mcguire-14" variable="b" concept="book" />
        <implicitrole id="GUM_interview_mcguire-14" parentvariable="p" parentconcept="popular-02" argument="ARG1" />
        <implicitrole id="GUM_interview_mcguire-14" parentvariable="e" parentconcept="effort-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_mcguire-18" variable="b" concept="book" />
        <mention id="GUM_interview_mcguire-49" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_mcguire-31" variable="s" concept="someone" />
        <mention id="GUM_interview_mcguire-33" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_mcguire-31" variable="c" concept="chapter" />
        <mention id="GUM_interview_mcguire-33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_mcguire-33" variable="w" concept="we" />
        <mention id="GUM_interview_mcguire-34" variable="w" concept="we" />
        <mention id="GUM_interview_mcguire-35" variable="w2" concept="we" />
        <implicitrole id="GUM_interview_mcguire-35" parentvariable="c3" parentconcept="choose-01" argument="ARG0" />
        <mention id="GUM_interview_mcguire-39" variable="w" concept="we" />
        <mention id="GUM_interview_mcguire-42" variable="w" concept="we" />
        <implicitrole id="GUM_interview_mcguire-44" parentvariable="l" parentconcept="limit-01" argument="ARG0" />
        <mention id="GUM_interview_mcguire-45" variable="w" concept="we" />
        <mention id="GUM_interview_mcguire-46" variable="w2" concept="we" />
        <mention id="GUM_interview_mcguire-47" variable="w2" concept="we" />
        <implicitrole id="GUM_interview_mcguire-47" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_mcguire-35" variable="p4" concept="poem" />
        <mention id="GUM_interview_mcguire-35" variable="p3" concept="poem" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_mcguire-36" variable="c" concept="copyright-01" />
        <mention id="GUM_interview_mcguire-39" variable="c2" concept="copyright-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_mcguire-36" variable="o" concept="organization" />
        <mention id="GUM_interview_mcguire-40" variable="l" concept="license" />
        <mention id="GUM_interview_mcguire-41" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_mcguire-36" variable="l2" concept="license-01" />
        <implicitrole id="GUM_interview_mcguire-36" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_mcguire-36" variable="a2" concept="and" />
        <mention id="GUM_interview_mcguire-37" variable="c3" concept="concept" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_mcguire-37" variable="c4" concept="company" />
        <mention id="GUM_interview_mcguire-49" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_mcguire-38" variable="s" concept="scope" />
        <mention id="GUM_interview_mcguire-44" variable="s2" concept="scope" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_mcguire-39" variable="s2" concept="situation" />
        <mention id="GUM_interview_mcguire-39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_mcguire-41" variable="p" concept="publication" />
        <mention id="GUM_interview_mcguire-43" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_mcguire-42" variable="a2" concept="and" />
        <mention id="GUM_interview_mcguire-42" variable="i" concept="it" />
        <mention id="GUM_interview_mcguire-42" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_mcguire-43" variable="c" concept="content" />
        <mention id="GUM_interview_mcguire-43" variable="m" concept="material" />
        <implicitrole id="GUM_interview_mcguire-43" parentvariable="l" parentconcept="license-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_mcguire-43" variable="c3" concept="content" />
        <mention id="GUM_interview_mcguire-44" variable="c" concept="content" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_mcguire-44" variable="u" concept="use-01" />
        <mention id="GUM_interview_mcguire-45" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_mcguire-45" variable="t" concept="text" />
        <implicitrole id="GUM_interview_mcguire-45" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_mcguire-45" variable="r2" concept="recording" />
        <mention id="GUM_interview_mcguire-45" variable="s4" concept="stuff" />
        <mention id="GUM_interview_mcguire-47" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_mcguire-45" variable="u2" concept="use-01" />
        <mention id="GUM_interview_mcguire-46" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_mcguire-47" variable="a" concept="anyone" />
        <mention id="GUM_interview_mcguire-47" variable="a2" concept="anyone" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
