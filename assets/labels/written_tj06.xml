<document>
  <sentences docid="written_tj06">
    <amr id="written_tj06.1" order="1" />
    <amr id="written_tj06.2" order="2" />
    <amr id="written_tj06.3" order="3" />
    <amr id="written_tj06.4" order="4" />
    <amr id="written_tj06.5" order="5" />
    <amr id="written_tj06.6" order="6" />
    <amr id="written_tj06.7" order="7" />
    <amr id="written_tj06.8" order="8" />
    <amr id="written_tj06.9" order="9" />
    <amr id="written_tj06.10" order="10" />
    <amr id="written_tj06.11" order="11" />
    <amr id="written_tj06.12" order="12" />
    <amr id="written_tj06.13" order="13" />
    <amr id="written_tj06.14" order="14" />
    <amr id="written_tj06.15" order="15" />
    <amr id="written_tj06.16" order="16" />
    <amr id="written_tj06.17" order="17" />
    <amr id="written_tj06.18" order="18" />
    <amr id="written_tj06.19" order="19" />
    <amr id="written_tj06.20" order="20" />
    <amr id="written_tj06.21" order="21" />
    <amr id="written_tj06.22" order="22" />
    <amr id="written_tj06.23" order="23" />
    <amr id="written_tj06.24" order="24" />
    <amr id="written_tj06.25" order="25" />
    <amr id="written_tj06.26" order="26" />
    <amr id="written_tj06.27" order="27" />
    <amr id="written_tj06.28" order="28" />
    <amr id="written_tj06.29" order="29" />
    <amr id="written_tj06.30" order="30" />
    <amr id="written_tj06.31" order="31" />
    <amr id="written_tj06.32" order="32" />
    <amr id="written_tj06.33" order="33" />
    <amr id="written_tj06.34" order="34" />
    <amr id="written_tj06.35" order="35" />
    <amr id="written_tj06.36" order="36" />
    <amr id="written_tj06.37" order="37" />
    <amr id="written_tj06.38" order="38" />
    <amr id="written_tj06.39" order="39" />
    <amr id="written_tj06.40" order="40" />
    <amr id="written_tj06.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tj06.1" variable="p" concept="person" />
        <mention id="written_tj06.1" variable="p2" concept="person" />
        <mention id="written_tj06.2" variable="h2" concept="he" />
        <mention id="written_tj06.3" variable="h2" concept="he" />
        <mention id="written_tj06.25" variable="p" concept="person" />
        <implicitrole id="written_tj06.26" parentvariable="w" parentconcept="whisper-01" argument="ARG2" />
        <mention id="written_tj06.27" variable="h" concept="he" />
        <mention id="written_tj06.28" variable="h" concept="he" />
        <mention id="written_tj06.29" variable="h" concept="he" />
        <mention id="written_tj06.30" variable="h2" concept="he" />
        <mention id="written_tj06.32" variable="h" concept="he" />
        <mention id="written_tj06.33" variable="p" concept="person" />
        <mention id="written_tj06.35" variable="p2" concept="person" />
        <mention id="written_tj06.39" variable="m" concept="man" />
        <mention id="written_tj06.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tj06.1" variable="i" concept="i" />
        <mention id="written_tj06.1" variable="i2" concept="i" />
        <mention id="written_tj06.2" variable="i" concept="i" />
        <mention id="written_tj06.9" variable="i" concept="i" />
        <mention id="written_tj06.12" variable="i" concept="i" />
        <mention id="written_tj06.15" variable="i" concept="i" />
        <mention id="written_tj06.16" variable="y" concept="you" />
        <mention id="written_tj06.18" variable="i2" concept="i" />
        <mention id="written_tj06.19" variable="i" concept="i" />
        <mention id="written_tj06.25" variable="i" concept="i" />
        <mention id="written_tj06.26" variable="i" concept="i" />
        <mention id="written_tj06.31" variable="i" concept="i" />
        <implicitrole id="written_tj06.33" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_tj06.33" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tj06.35" variable="i" concept="i" />
        <mention id="written_tj06.37" variable="i" concept="i" />
        <mention id="written_tj06.38" variable="i" concept="i" />
        <mention id="written_tj06.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tj06.1" variable="c" concept="city" />
        <mention id="written_tj06.4" variable="p" concept="place" />
        <mention id="written_tj06.26" variable="i2" concept="it" />
        <mention id="written_tj06.34" variable="p" concept="person" />
        <mention id="written_tj06.35" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tj06.1" variable="t2" concept="take-01" />
        <mention id="written_tj06.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tj06.3" variable="p" concept="piece" />
        <mention id="written_tj06.30" variable="f" concept="fragment" />
        <mention id="written_tj06.31" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tj06.3" variable="j" concept="jar" />
        <mention id="written_tj06.30" variable="j" concept="jar" />
        <mention id="written_tj06.40" variable="j" concept="jar" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tj06.3" variable="v" concept="verse" />
        <mention id="written_tj06.4" variable="v" concept="verse" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tj06.4" variable="w" concept="woman" />
        <mention id="written_tj06.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tj06.6" variable="p" concept="person" />
        <mention id="written_tj06.7" variable="t" concept="they" />
        <implicitrole id="written_tj06.7" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
        <mention id="written_tj06.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tj06.10" variable="p" concept="person" />
        <mention id="written_tj06.12" variable="p" concept="person" />
        <mention id="written_tj06.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tj06.13" variable="i" concept="it" />
        <mention id="written_tj06.17" variable="s" concept="storm" />
        <mention id="written_tj06.18" variable="i" concept="it" />
        <mention id="written_tj06.19" variable="i2" concept="it" />
        <implicitrole id="written_tj06.20" parentvariable="c" parentconcept="carry-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tj06.20" variable="w" concept="we" />
        <mention id="written_tj06.36" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tj06.20" variable="d" concept="dune" />
        <mention id="written_tj06.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tj06.21" variable="s" concept="street" />
        <mention id="written_tj06.22" variable="i" concept="it" />
        <mention id="written_tj06.28" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tj06.26" variable="t" concept="that" />
        <mention id="written_tj06.32" variable="t" concept="this" />
        <implicitrole id="written_tj06.34" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <implicitrole id="written_tj06.35" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
        <implicitrole id="written_tj06.36" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_tj06.37" variable="r2" concept="ruin" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tj06.26" variable="w" concept="whisper-01" />
        <implicitrole id="written_tj06.27" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tj06.29" variable="h2" concept="house" />
        <implicitrole id="written_tj06.30" parentvariable="c" parentconcept="come-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tj06.30" variable="g" concept="gap" />
        <implicitrole id="written_tj06.31" parentvariable="f" parentconcept="fit-06" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
