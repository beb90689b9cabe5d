<document>
  <sentences docid="written_si01">
    <amr id="written_si01.1" order="1" />
    <amr id="written_si01.2" order="2" />
    <amr id="written_si01.3" order="3" />
    <amr id="written_si01.4" order="4" />
    <amr id="written_si01.5" order="5" />
    <amr id="written_si01.6" order="6" />
    <amr id="written_si01.7" order="7" />
    <amr id="written_si01.8" order="8" />
    <amr id="written_si01.9" order="9" />
    <amr id="written_si01.10" order="10" />
    <amr id="written_si01.11" order="11" />
    <amr id="written_si01.12" order="12" />
    <amr id="written_si01.13" order="13" />
    <amr id="written_si01.14" order="14" />
    <amr id="written_si01.15" order="15" />
    <amr id="written_si01.16" order="16" />
    <amr id="written_si01.17" order="17" />
    <amr id="written_si01.18" order="18" />
    <amr id="written_si01.19" order="19" />
    <amr id="written_si01.20" order="20" />
    <amr id="written_si01.21" order="21" />
    <amr id="written_si01.22" order="22" />
    <amr id="written_si01.23" order="23" />
    <amr id="written_si01.24" order="24" />
    <amr id="written_si01.25" order="25" />
    <amr id="written_si01.26" order="26" />
    <amr id="written_si01.27" order="27" />
    <amr id="written_si01.28" order="28" />
    <amr id="written_si01.29" order="29" />
    <amr id="written_si01.30" order="30" />
    <amr id="written_si01.31" order="31" />
    <amr id="written_si01.32" order="32" />
    <amr id="written_si01.33" order="33" />
    <amr id="written_si01.34" order="34" />
    <amr id="written_si01.35" order="35" />
    <amr id="written_si01.36" order="36" />
    <amr id="written_si01.37" order="37" />
    <amr id="written_si01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si01.1" variable="g" concept="girl" />
        <mention id="written_si01.1" variable="m" concept="man" />
        <mention id="written_si01.2" variable="y" concept="you" />
        <implicitrole id="written_si01.2" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si01.3" variable="y" concept="you" />
        <mention id="written_si01.4" variable="s" concept="she" />
        <mention id="written_si01.5" variable="y" concept="you" />
        <mention id="written_si01.6" variable="i" concept="i" />
        <mention id="written_si01.8" variable="y" concept="you" />
        <mention id="written_si01.9" variable="y" concept="you" />
        <mention id="written_si01.14" variable="p" concept="person" />
        <mention id="written_si01.18" variable="s" concept="she" />
        <mention id="written_si01.19" variable="s2" concept="she" />
        <mention id="written_si01.20" variable="s" concept="she" />
        <mention id="written_si01.22" variable="y" concept="you" />
        <implicitrole id="written_si01.22" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_si01.23" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_si01.24" variable="i" concept="i" />
        <mention id="written_si01.25" variable="y" concept="you" />
        <mention id="written_si01.27" variable="y" concept="you" />
        <mention id="written_si01.30" variable="s2" concept="she" />
        <implicitrole id="written_si01.32" parentvariable="w" parentconcept="wed-01" argument="ARG1" />
        <mention id="written_si01.34" variable="g" concept="girl" />
        <mention id="written_si01.35" variable="s" concept="she" />
        <mention id="written_si01.37" variable="y" concept="you" />
        <implicitrole id="written_si01.37" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si01.1" variable="m2" concept="man" />
        <mention id="written_si01.2" variable="h" concept="he" />
        <mention id="written_si01.3" variable="i" concept="i" />
        <mention id="written_si01.4" variable="h" concept="he" />
        <mention id="written_si01.5" variable="i" concept="i" />
        <mention id="written_si01.9" variable="i" concept="i" />
        <implicitrole id="written_si01.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si01.17" variable="i" concept="i" />
        <mention id="written_si01.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si01.1" variable="b2" concept="bush" />
        <implicitrole id="written_si01.4" parentvariable="f" parentconcept="free-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si01.4" variable="f" concept="free-01" />
        <implicitrole id="written_si01.5" parentvariable="r" parentconcept="reward-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si01.5" variable="r" concept="reward-01" />
        <mention id="written_si01.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si01.6" variable="t" concept="think-01" />
        <mention id="written_si01.7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si01.10" variable="d" concept="dwarf" />
        <mention id="written_si01.11" variable="t" concept="they" />
        <mention id="written_si01.12" variable="t" concept="they" />
        <mention id="written_si01.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si01.12" variable="o" concept="oblige-02" />
        <mention id="written_si01.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si01.14" variable="w2" concept="warm-07" />
        <mention id="written_si01.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si01.17" variable="p" concept="possible-01" />
        <mention id="written_si01.18" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si01.17" variable="f" concept="foot" />
        <mention id="written_si01.34" variable="f" concept="foot" />
        <mention id="written_si01.37" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si01.18" variable="s2" concept="shoe" />
        <mention id="written_si01.33" variable="c3" concept="clog" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si01.20" variable="p" concept="path" />
        <mention id="written_si01.21" variable="t" concept="track" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_si01.21" variable="k" concept="king" />
        <mention id="written_si01.22" variable="h" concept="he" />
        <mention id="written_si01.23" variable="p" concept="person" />
        <mention id="written_si01.24" variable="y" concept="you" />
        <mention id="written_si01.26" variable="i" concept="i" />
        <mention id="written_si01.27" variable="i" concept="i" />
        <mention id="written_si01.28" variable="y" concept="you" />
        <mention id="written_si01.29" variable="i" concept="i" />
        <mention id="written_si01.31" variable="h" concept="he" />
        <mention id="written_si01.32" variable="k" concept="king" />
        <implicitrole id="written_si01.32" parentvariable="w" parentconcept="wed-01" argument="ARG2" />
        <mention id="written_si01.35" variable="p" concept="person" />
        <implicitrole id="written_si01.35" parentvariable="c" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_si01.36" variable="h" concept="he" />
        <mention id="written_si01.37" variable="h" concept="he" />
        <mention id="written_si01.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_si01.27" variable="m" concept="marry-01" />
        <implicitrole id="written_si01.31" parentvariable="c" parentconcept="consent-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_si01.30" variable="p" concept="person" />
        <mention id="written_si01.31" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_si01.34" variable="r" concept="resemble-01" />
        <implicitrole id="written_si01.35" parentvariable="c" parentconcept="confess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_si01.37" variable="r" concept="rub-01" />
        <mention id="written_si01.38" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
