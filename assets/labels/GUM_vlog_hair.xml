<document>
  <sentences docid="GUM_vlog_hair">
    <amr id="GUM_vlog_hair-1" order="1" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-2" order="2" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-3" order="3" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-4" order="4" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-5" order="5" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-6" order="6" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-7" order="7" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-8" order="8" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-9" order="9" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-10" order="10" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-11" order="11" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-12" order="12" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-13" order="13" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-14" order="14" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-15" order="15" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-16" order="16" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-17" order="17" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-18" order="18" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-19" order="19" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-20" order="20" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-21" order="21" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-22" order="22" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-23" order="23" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-24" order="24" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-25" order="25" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-26" order="26" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-27" order="27" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-28" order="28" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-29" order="29" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-30" order="30" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-31" order="31" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-32" order="32" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-33" order="33" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-34" order="34" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-35" order="35" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-36" order="36" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-37" order="37" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-38" order="38" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-39" order="39" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-40" order="40" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-41" order="41" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-42" order="42" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-43" order="43" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-44" order="44" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-45" order="45" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-46" order="46" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-47" order="47" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-48" order="48" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-49" order="49" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-50" order="50" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-51" order="51" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-52" order="52" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-53" order="53" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-54" order="54" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-55" order="55" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-56" order="56" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-57" order="57" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-58" order="58" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-59" order="59" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-60" order="60" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-61" order="61" speaker="Shawnta" />
    <amr id="GUM_vlog_hair-62" order="62" speaker="Shawnta" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_hair-1" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-2" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-3" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-4" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-4" variable="g3" concept="guy" />
        <mention id="GUM_vlog_hair-5" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-6" variable="y2" concept="you" />
        <mention id="GUM_vlog_hair-9" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-10" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-12" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-13" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-14" variable="g2" concept="guy" />
        <mention id="GUM_vlog_hair-15" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-20" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-26" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-27" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-32" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-33" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-35" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-39" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-44" variable="g2" concept="guy" />
        <mention id="GUM_vlog_hair-45" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-46" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-47" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-48" variable="g2" concept="guy" />
        <mention id="GUM_vlog_hair-49" variable="g" concept="guy" />
        <mention id="GUM_vlog_hair-55" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-56" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-60" variable="g" concept="guy" />
        <implicitrole id="GUM_vlog_hair-60" parentvariable="f" parentconcept="follow-01" argument="ARG0" />
        <mention id="GUM_vlog_hair-61" variable="y" concept="you" />
        <mention id="GUM_vlog_hair-61" variable="y2" concept="you" />
        <mention id="GUM_vlog_hair-62" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_hair-2" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_hair-2" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <mention id="GUM_vlog_hair-3" variable="r" concept="road" />
        <mention id="GUM_vlog_hair-3" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-4" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-6" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-7" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-8" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-9" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-10" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-11" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-12" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-14" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-15" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-15" variable="p2" concept="product" />
        <mention id="GUM_vlog_hair-17" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-26" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-27" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-28" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-30" variable="i3" concept="i" />
        <mention id="GUM_vlog_hair-33" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-34" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-37" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-38" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-39" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-40" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-41" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-42" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-43" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-44" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-48" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-49" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-50" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-51" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-52" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-58" variable="i" concept="i" />
        <mention id="GUM_vlog_hair-60" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_hair-60" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="GUM_vlog_hair-61" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_vlog_hair-2" variable="c" concept="channel" />
        <mention id="GUM_vlog_hair-33" variable="c" concept="channel" />
        <mention id="GUM_vlog_hair-48" variable="c2" concept="channel" />
        <mention id="GUM_vlog_hair-49" variable="c4" concept="channel" />
        <mention id="GUM_vlog_hair-60" variable="c" concept="channel" />
        <mention id="GUM_vlog_hair-60" variable="c2" concept="channel" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_hair-3" variable="t" concept="today" />
        <mention id="GUM_vlog_hair-4" variable="t2" concept="today" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_hair-3" variable="l" concept="line" />
        <mention id="GUM_vlog_hair-11" variable="l2" concept="line" />
        <mention id="GUM_vlog_hair-11" variable="l" concept="line" />
        <implicitrole id="GUM_vlog_hair-12" parentvariable="e" parentconcept="expand-01" argument="ARG1" />
        <mention id="GUM_vlog_hair-39" variable="l" concept="line" />
        <mention id="GUM_vlog_hair-44" variable="i2" concept="it" />
        <mention id="GUM_vlog_hair-51" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_hair-4" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-4" variable="p2" concept="product" />
        <mention id="GUM_vlog_hair-9" variable="p2" concept="product" />
        <mention id="GUM_vlog_hair-10" variable="p2" concept="product" />
        <mention id="GUM_vlog_hair-12" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-13" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-14" variable="t" concept="this" />
        <mention id="GUM_vlog_hair-14" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_hair-5" variable="h" concept="hair" />
        <mention id="GUM_vlog_hair-26" variable="h2" concept="hair" />
        <mention id="GUM_vlog_hair-32" variable="h" concept="hair" />
        <mention id="GUM_vlog_hair-44" variable="h2" concept="hair" />
        <mention id="GUM_vlog_hair-55" variable="h" concept="hair" />
        <mention id="GUM_vlog_hair-56" variable="h" concept="hair" />
        <mention id="GUM_vlog_hair-61" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_hair-6" variable="h" concept="hair" />
        <mention id="GUM_vlog_hair-7" variable="i2" concept="it" />
        <mention id="GUM_vlog_hair-8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_hair-8" variable="w" concept="wash-01" />
        <mention id="GUM_vlog_hair-9" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_hair-9" variable="w" concept="we" />
        <mention id="GUM_vlog_hair-13" variable="w2" concept="we" />
        <mention id="GUM_vlog_hair-50" variable="w" concept="we" />
        <mention id="GUM_vlog_hair-57" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_hair-15" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-15" variable="t" concept="thing" />
        <mention id="GUM_vlog_hair-16" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-16" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-17" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-18" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-19" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-20" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-21" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-22" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-23" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-24" variable="h" concept="here" />
        <mention id="GUM_vlog_hair-25" variable="h2" concept="here" />
        <mention id="GUM_vlog_hair-26" variable="s" concept="styler" />
        <mention id="GUM_vlog_hair-29" variable="f" concept="formula" />
        <mention id="GUM_vlog_hair-31" variable="h3" concept="here" />
        <mention id="GUM_vlog_hair-32" variable="t" concept="this" />
        <mention id="GUM_vlog_hair-34" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-35" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-45" variable="t" concept="this" />
        <mention id="GUM_vlog_hair-46" variable="t" concept="this" />
        <mention id="GUM_vlog_hair-47" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-51" variable="c2" concept="cream" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_hair-15" variable="r" concept="rose" />
        <mention id="GUM_vlog_hair-16" variable="r" concept="rose" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_hair-21" variable="f" concept="feel-01" />
        <mention id="GUM_vlog_hair-22" variable="f" concept="feel-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_hair-24" variable="i" concept="ingredient" />
        <mention id="GUM_vlog_hair-30" variable="i2" concept="ingredient" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_hair-25" variable="h" concept="honey" />
        <mention id="GUM_vlog_hair-30" variable="h" concept="honey" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_hair-26" variable="h" concept="health" />
        <mention id="GUM_vlog_hair-27" variable="h" concept="health" />
        <mention id="GUM_vlog_hair-44" variable="h" concept="health" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_hair-27" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-37" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-38" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_hair-27" variable="h2" concept="hair" />
        <mention id="GUM_vlog_hair-31" variable="h2" concept="hair" />
        <mention id="GUM_vlog_hair-54" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_hair-27" variable="w" concept="want-01" />
        <mention id="GUM_vlog_hair-28" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_hair-31" variable="g" concept="grow-01" />
        <mention id="GUM_vlog_hair-32" variable="g2" concept="grow-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_hair-31" variable="h" concept="horsetail" />
        <mention id="GUM_vlog_hair-34" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_hair-32" variable="a" concept="and" />
        <mention id="GUM_vlog_hair-33" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_hair-35" variable="s" concept="smell-02" />
        <mention id="GUM_vlog_hair-36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_hair-40" variable="e" concept="excite-01" />
        <mention id="GUM_vlog_hair-44" variable="e" concept="excite-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_hair-47" variable="w" concept="wash-01" />
        <mention id="GUM_vlog_hair-49" variable="w" concept="wash-n" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_hair-49" variable="g3" concept="gel" />
        <mention id="GUM_vlog_hair-55" variable="g2" concept="gel" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_hair-50" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-50" variable="j" concept="jelly" />
        <mention id="GUM_vlog_hair-51" variable="g" concept="gel" />
        <mention id="GUM_vlog_hair-52" variable="s" concept="styler" />
        <mention id="GUM_vlog_hair-53" variable="p" concept="product" />
        <mention id="GUM_vlog_hair-53" variable="p2" concept="product" />
        <implicitrole id="GUM_vlog_hair-53" parentvariable="e" parentconcept="enrich-01" argument="ARG1" />
        <mention id="GUM_vlog_hair-58" variable="g" concept="gel" />
        <mention id="GUM_vlog_hair-59" variable="g2" concept="gel" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_hair-55" variable="g" concept="gel" />
        <mention id="GUM_vlog_hair-56" variable="i2" concept="it" />
        <mention id="GUM_vlog_hair-57" variable="i" concept="it" />
        <mention id="GUM_vlog_hair-57" variable="g" concept="gel" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
