<document>
  <sentences docid="GUM_interview_cocktail">
    <amr id="GUM_interview_cocktail-1" order="1" />
    <amr id="GUM_interview_cocktail-2" order="2" />
    <amr id="GUM_interview_cocktail-3" order="3" />
    <amr id="GUM_interview_cocktail-4" order="4" />
    <amr id="GUM_interview_cocktail-5" order="5" />
    <amr id="GUM_interview_cocktail-6" order="6" />
    <amr id="GUM_interview_cocktail-7" order="7" />
    <amr id="GUM_interview_cocktail-8" order="8" />
    <amr id="GUM_interview_cocktail-9" order="9" />
    <amr id="GUM_interview_cocktail-10" order="10" />
    <amr id="GUM_interview_cocktail-11" order="11" />
    <amr id="GUM_interview_cocktail-12" order="12" />
    <amr id="GUM_interview_cocktail-13" order="13" />
    <amr id="GUM_interview_cocktail-14" order="14" />
    <amr id="GUM_interview_cocktail-15" order="15" />
    <amr id="GUM_interview_cocktail-16" order="16" />
    <amr id="GUM_interview_cocktail-17" order="17" />
    <amr id="GUM_interview_cocktail-18" order="18" />
    <amr id="GUM_interview_cocktail-19" order="19" />
    <amr id="GUM_interview_cocktail-20" order="20" />
    <amr id="GUM_interview_cocktail-21" order="21" />
    <amr id="GUM_interview_cocktail-22" order="22" />
    <amr id="GUM_interview_cocktail-23" order="23" />
    <amr id="GUM_interview_cocktail-24" order="24" />
    <amr id="GUM_interview_cocktail-25" order="25" />
    <amr id="GUM_interview_cocktail-26" order="26" />
    <amr id="GUM_interview_cocktail-27" order="27" />
    <amr id="GUM_interview_cocktail-28" order="28" />
    <amr id="GUM_interview_cocktail-29" order="29" />
    <amr id="GUM_interview_cocktail-30" order="30" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-31" order="31" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-32" order="32" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-33" order="33" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-34" order="34" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-35" order="35" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-36" order="36" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-37" order="37" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-38" order="38" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-39" order="39" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-40" order="40" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-41" order="41" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-42" order="42" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-43" order="43" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-44" order="44" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-45" order="45" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-46" order="46" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-47" order="47" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-48" order="48" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-49" order="49" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-50" order="50" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-51" order="51" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-52" order="52" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-53" order="53" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-54" order="54" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-55" order="55" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-56" order="56" speaker="Wikinews" />
    <amr id="GUM_interview_cocktail-57" order="57" speaker="John Rauschenberg" />
    <amr id="GUM_interview_cocktail-58" order="58" speaker="John Rauschenberg" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_cocktail-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_cocktail-3" variable="i" concept="interview-01" />
        <mention id="GUM_interview_cocktail-26" variable="i" concept="interview-01" />
        <mention id="GUM_interview_cocktail-29" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_cocktail-1" variable="p" concept="publication" />
        <mention id="GUM_interview_cocktail-3" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_cocktail-1" variable="c" concept="city" />
        <mention id="GUM_interview_cocktail-3" variable="c2" concept="city" />
        <mention id="GUM_interview_cocktail-10" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_cocktail-1" variable="b" concept="bar" />
        <mention id="GUM_interview_cocktail-3" variable="b" concept="bar" />
        <mention id="GUM_interview_cocktail-10" variable="c" concept="company" />
        <mention id="GUM_interview_cocktail-12" variable="w" concept="we" />
        <implicitrole id="GUM_interview_cocktail-14" parentvariable="s" parentconcept="serve-02" argument="ARG0" />
        <mention id="GUM_interview_cocktail-16" variable="c" concept="company" />
        <mention id="GUM_interview_cocktail-27" variable="c" concept="company" />
        <mention id="GUM_interview_cocktail-27" variable="b" concept="bar" />
        <mention id="GUM_interview_cocktail-28" variable="c" concept="company" />
        <implicitrole id="GUM_interview_cocktail-28" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="GUM_interview_cocktail-56" variable="e" concept="establishment" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_cocktail-1" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-3" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_cocktail-1" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-3" variable="c" concept="cocktail" />
        <mention id="GUM_interview_cocktail-4" variable="b" concept="beverage" />
        <mention id="GUM_interview_cocktail-11" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-12" variable="b2" concept="beverage" />
        <implicitrole id="GUM_interview_cocktail-12" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="GUM_interview_cocktail-13" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-14" variable="i" concept="it" />
        <mention id="GUM_interview_cocktail-15" variable="b" concept="beverage" />
        <mention id="GUM_interview_cocktail-16" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-17" variable="b2" concept="beverage" />
        <mention id="GUM_interview_cocktail-17" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-27" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-30" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-31" variable="d" concept="drink" />
        <mention id="GUM_interview_cocktail-42" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-44" variable="c" concept="cocktail" />
        <mention id="GUM_interview_cocktail-46" variable="c" concept="cocktail" />
        <mention id="GUM_interview_cocktail-49" variable="t" concept="thing" />
        <mention id="GUM_interview_cocktail-50" variable="c" concept="cocktail" />
        <mention id="GUM_interview_cocktail-52" variable="c2" concept="cocktail" />
        <implicitrole id="GUM_interview_cocktail-52" parentvariable="l" parentconcept="laugh-01" argument="ARG2" />
        <mention id="GUM_interview_cocktail-53" variable="c" concept="cocktail" />
        <mention id="GUM_interview_cocktail-54" variable="c2" concept="cocktail" />
        <mention id="GUM_interview_cocktail-55" variable="d" concept="drink" />
        <mention id="GUM_interview_cocktail-56" variable="i" concept="it" />
        <mention id="GUM_interview_cocktail-57" variable="d" concept="drink" />
        <mention id="GUM_interview_cocktail-58" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_cocktail-3" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-10" variable="a2" concept="and" />
        <mention id="GUM_interview_cocktail-28" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-30" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-31" variable="w" concept="we" />
        <implicitrole id="GUM_interview_cocktail-31" parentvariable="c" parentconcept="create-01" argument="ARG0" />
        <mention id="GUM_interview_cocktail-32" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-33" variable="w" concept="we" />
        <implicitrole id="GUM_interview_cocktail-35" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <mention id="GUM_interview_cocktail-36" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-37" variable="w" concept="we" />
        <mention id="GUM_interview_cocktail-38" variable="w" concept="we" />
        <mention id="GUM_interview_cocktail-39" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-40" variable="w" concept="we" />
        <mention id="GUM_interview_cocktail-41" variable="w" concept="we" />
        <mention id="GUM_interview_cocktail-49" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-50" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-52" variable="w" concept="we" />
        <mention id="GUM_interview_cocktail-53" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-56" variable="y" concept="you" />
        <mention id="GUM_interview_cocktail-58" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_cocktail-4" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-11" variable="h" concept="he" />
        <mention id="GUM_interview_cocktail-12" variable="h2" concept="he" />
        <mention id="GUM_interview_cocktail-18" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-19" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-20" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-22" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-24" variable="i" concept="i" />
        <mention id="GUM_interview_cocktail-25" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-31" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-31" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_cocktail-4" variable="n" concept="neologism" />
        <mention id="GUM_interview_cocktail-5" variable="s" concept="santorum" />
        <mention id="GUM_interview_cocktail-7" variable="n" concept="neologism" />
        <mention id="GUM_interview_cocktail-15" variable="n2" concept="neologism" />
        <mention id="GUM_interview_cocktail-18" variable="n" concept="neologism" />
        <implicitrole id="GUM_interview_cocktail-18" parentvariable="l" parentconcept="laugh-01" argument="ARG2" />
        <mention id="GUM_interview_cocktail-21" variable="t" concept="term" />
        <implicitrole id="GUM_interview_cocktail-21" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="GUM_interview_cocktail-22" variable="n2" concept="neologism" />
        <mention id="GUM_interview_cocktail-25" variable="i2" concept="it" />
        <mention id="GUM_interview_cocktail-30" variable="n" concept="neologism" />
        <mention id="GUM_interview_cocktail-32" variable="n" concept="neologism" />
        <mention id="GUM_interview_cocktail-34" variable="i" concept="it" />
        <mention id="GUM_interview_cocktail-35" variable="i" concept="it" />
        <mention id="GUM_interview_cocktail-39" variable="n2" concept="neologism" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_cocktail-4" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-5" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-20" variable="p3" concept="person" />
        <mention id="GUM_interview_cocktail-31" variable="p4" concept="person" />
        <mention id="GUM_interview_cocktail-39" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_cocktail-4" variable="c3" concept="column" />
        <mention id="GUM_interview_cocktail-20" variable="c" concept="column" />
        <mention id="GUM_interview_cocktail-32" variable="c2" concept="column" />
        <mention id="GUM_interview_cocktail-39" variable="c2" concept="column" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_cocktail-4" variable="s" concept="state" />
        <implicitrole id="GUM_interview_cocktail-20" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_cocktail-4" variable="c" concept="coin-01" />
        <mention id="GUM_interview_cocktail-39" variable="c" concept="create-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_cocktail-5" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_cocktail-5" variable="m" concept="mix-01" />
        <mention id="GUM_interview_cocktail-15" variable="t" concept="thing" />
        <mention id="GUM_interview_cocktail-20" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_cocktail-5" variable="d" concept="define-01" />
        <mention id="GUM_interview_cocktail-15" variable="d2" concept="define-01" />
        <mention id="GUM_interview_cocktail-20" variable="d" concept="define-01" />
        <mention id="GUM_interview_cocktail-32" variable="d" concept="define-01" />
        <mention id="GUM_interview_cocktail-39" variable="d" concept="define-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_cocktail-5" variable="v" concept="vote-01" />
        <mention id="GUM_interview_cocktail-20" variable="s" concept="select-01" />
        <mention id="GUM_interview_cocktail-32" variable="c" concept="contest" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_cocktail-7" variable="p2" concept="person" />
        <mention id="GUM_interview_cocktail-9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_cocktail-7" variable="c" concept="cartoon" />
        <mention id="GUM_interview_cocktail-9" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_cocktail-8" variable="d" concept="date-entity" />
        <mention id="GUM_interview_cocktail-27" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_cocktail-10" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-11" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-12" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_cocktail-11" variable="c3" concept="create-01" />
        <mention id="GUM_interview_cocktail-30" variable="c" concept="create-01" />
        <mention id="GUM_interview_cocktail-31" variable="c" concept="create-01" />
        <mention id="GUM_interview_cocktail-42" variable="c" concept="create-01" />
        <mention id="GUM_interview_cocktail-49" variable="c" concept="create-01" />
        <mention id="GUM_interview_cocktail-50" variable="c3" concept="create-01" />
        <mention id="GUM_interview_cocktail-56" variable="c" concept="create-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_cocktail-12" variable="n2" concept="newspaper" />
        <mention id="GUM_interview_cocktail-49" variable="n2" concept="newspaper" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_cocktail-13" variable="i2" concept="ingredient" />
        <mention id="GUM_interview_cocktail-44" variable="i" concept="ingredient" />
        <mention id="GUM_interview_cocktail-45" variable="a" concept="and" />
        <mention id="GUM_interview_cocktail-47" variable="i" concept="ingredient" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_cocktail-13" variable="p" concept="product" />
        <mention id="GUM_interview_cocktail-45" variable="p" concept="product" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_cocktail-13" variable="v" concept="vodka" />
        <mention id="GUM_interview_cocktail-45" variable="v" concept="vodka" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_cocktail-13" variable="b" concept="bitters" />
        <mention id="GUM_interview_cocktail-45" variable="b" concept="bitters" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_cocktail-14" variable="f" concept="flake" />
        <mention id="GUM_interview_cocktail-45" variable="f" concept="flake" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_cocktail-15" variable="c" concept="country" />
        <mention id="GUM_interview_cocktail-18" variable="c" concept="country" />
        <mention id="GUM_interview_cocktail-19" variable="c2" concept="country" />
        <mention id="GUM_interview_cocktail-25" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_cocktail-16" variable="p" concept="person" />
        <mention id="GUM_interview_cocktail-17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_cocktail-16" variable="s" concept="sample-01" />
        <mention id="GUM_interview_cocktail-17" variable="t" concept="taste-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_cocktail-18" variable="a2" concept="anything" />
        <mention id="GUM_interview_cocktail-25" variable="a2" concept="anything" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_cocktail-18" variable="m" concept="media" />
        <mention id="GUM_interview_cocktail-25" variable="m" concept="media" />
        <mention id="GUM_interview_cocktail-25" variable="p2" concept="press" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_cocktail-18" variable="o" concept="offense-02" />
        <mention id="GUM_interview_cocktail-25" variable="o" concept="offense-02" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_cocktail-18" variable="l" concept="laugh-01" />
        <mention id="GUM_interview_cocktail-25" variable="l" concept="laugh-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_cocktail-20" variable="p5" concept="phenomenon" />
        <mention id="GUM_interview_cocktail-22" variable="p2" concept="phenomenon" />
        <implicitrole id="GUM_interview_cocktail-22" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
        <mention id="GUM_interview_cocktail-25" variable="p3" concept="phenomenon" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_cocktail-21" variable="p2" concept="product" />
        <mention id="GUM_interview_cocktail-22" variable="c" concept="company" />
        <mention id="GUM_interview_cocktail-23" variable="b" concept="business" />
        <mention id="GUM_interview_cocktail-23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_cocktail-23" variable="p" concept="possible-01" />
        <mention id="GUM_interview_cocktail-24" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_cocktail-32" variable="h" concept="hear-01" />
        <implicitrole id="GUM_interview_cocktail-33" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_cocktail-37" variable="s" concept="stand-11" />
        <mention id="GUM_interview_cocktail-38" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_cocktail-38" variable="p" concept="professional" />
        <mention id="GUM_interview_cocktail-41" variable="p" concept="professional" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_cocktail-39" variable="p" concept="popularize-01" />
        <mention id="GUM_interview_cocktail-40" variable="i" concept="it" />
        <mention id="GUM_interview_cocktail-41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_cocktail-41" variable="t2" concept="truth-value" />
        <implicitrole id="GUM_interview_cocktail-41" parentvariable="d" parentconcept="decide-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_interview_cocktail-49" variable="c4" concept="coverage-06" />
        <mention id="GUM_interview_cocktail-50" variable="c2" concept="cover-03" />
        <mention id="GUM_interview_cocktail-57" variable="p3" concept="publicity" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_interview_cocktail-50" variable="t" concept="think-01" />
        <implicitrole id="GUM_interview_cocktail-51" parentvariable="h" parentconcept="have-polarity-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_interview_cocktail-56" variable="s2" concept="serve-02" />
        <mention id="GUM_interview_cocktail-58" variable="s" concept="serve-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
