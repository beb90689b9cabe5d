<document>
  <sentences docid="written_ta07">
    <amr id="written_ta07.1" order="1" />
    <amr id="written_ta07.2" order="2" />
    <amr id="written_ta07.3" order="3" />
    <amr id="written_ta07.4" order="4" />
    <amr id="written_ta07.5" order="5" />
    <amr id="written_ta07.6" order="6" />
    <amr id="written_ta07.7" order="7" />
    <amr id="written_ta07.8" order="8" />
    <amr id="written_ta07.9" order="9" />
    <amr id="written_ta07.10" order="10" />
    <amr id="written_ta07.11" order="11" />
    <amr id="written_ta07.12" order="12" />
    <amr id="written_ta07.13" order="13" />
    <amr id="written_ta07.14" order="14" />
    <amr id="written_ta07.15" order="15" />
    <amr id="written_ta07.16" order="16" />
    <amr id="written_ta07.17" order="17" />
    <amr id="written_ta07.18" order="18" />
    <amr id="written_ta07.19" order="19" />
    <amr id="written_ta07.20" order="20" />
    <amr id="written_ta07.21" order="21" />
    <amr id="written_ta07.22" order="22" />
    <amr id="written_ta07.23" order="23" />
    <amr id="written_ta07.24" order="24" />
    <amr id="written_ta07.25" order="25" />
    <amr id="written_ta07.26" order="26" />
    <amr id="written_ta07.27" order="27" />
    <amr id="written_ta07.28" order="28" />
    <amr id="written_ta07.29" order="29" />
    <amr id="written_ta07.30" order="30" />
    <amr id="written_ta07.31" order="31" />
    <amr id="written_ta07.32" order="32" />
    <amr id="written_ta07.33" order="33" />
    <amr id="written_ta07.34" order="34" />
    <amr id="written_ta07.35" order="35" />
    <amr id="written_ta07.36" order="36" />
    <amr id="written_ta07.37" order="37" />
    <amr id="written_ta07.38" order="38" />
    <amr id="written_ta07.39" order="39" />
    <amr id="written_ta07.40" order="40" />
    <amr id="written_ta07.41" order="41" />
    <amr id="written_ta07.42" order="42" />
    <amr id="written_ta07.43" order="43" />
    <amr id="written_ta07.44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta07.1" variable="i" concept="i" />
        <mention id="written_ta07.1" variable="i2" concept="i" />
        <mention id="written_ta07.2" variable="i" concept="i" />
        <mention id="written_ta07.3" variable="i" concept="i" />
        <mention id="written_ta07.4" variable="i" concept="i" />
        <mention id="written_ta07.5" variable="i" concept="i" />
        <mention id="written_ta07.6" variable="i" concept="i" />
        <mention id="written_ta07.7" variable="i" concept="i" />
        <mention id="written_ta07.8" variable="i" concept="i" />
        <mention id="written_ta07.9" variable="i" concept="i" />
        <mention id="written_ta07.10" variable="i" concept="i" />
        <mention id="written_ta07.14" variable="i" concept="i" />
        <mention id="written_ta07.15" variable="i" concept="i" />
        <implicitrole id="written_ta07.15" parentvariable="p2" parentconcept="promise-01" argument="ARG1" />
        <implicitrole id="written_ta07.15" parentvariable="w2" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_ta07.16" variable="i" concept="i" />
        <mention id="written_ta07.19" variable="i" concept="i" />
        <mention id="written_ta07.20" variable="i" concept="i" />
        <mention id="written_ta07.20" variable="i2" concept="i" />
        <mention id="written_ta07.23" variable="i" concept="i" />
        <mention id="written_ta07.26" variable="i" concept="i" />
        <mention id="written_ta07.27" variable="i" concept="i" />
        <mention id="written_ta07.30" variable="i" concept="i" />
        <mention id="written_ta07.31" variable="i" concept="i" />
        <mention id="written_ta07.32" variable="i" concept="i" />
        <implicitrole id="written_ta07.32" parentvariable="h2" parentconcept="hand-01" argument="ARG2" />
        <mention id="written_ta07.33" variable="i" concept="i" />
        <mention id="written_ta07.34" variable="i" concept="i" />
        <mention id="written_ta07.35" variable="y" concept="you" />
        <mention id="written_ta07.36" variable="y" concept="you" />
        <mention id="written_ta07.37" variable="i" concept="i" />
        <mention id="written_ta07.38" variable="y" concept="you" />
        <mention id="written_ta07.43" variable="i" concept="i" />
        <mention id="written_ta07.44" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta07.1" variable="s2" concept="shepherd" />
        <mention id="written_ta07.3" variable="h" concept="he" />
        <mention id="written_ta07.4" variable="h2" concept="he" />
        <mention id="written_ta07.5" variable="h2" concept="he" />
        <mention id="written_ta07.7" variable="h" concept="he" />
        <mention id="written_ta07.8" variable="h" concept="he" />
        <mention id="written_ta07.10" variable="y" concept="you" />
        <mention id="written_ta07.11" variable="h" concept="he" />
        <mention id="written_ta07.15" variable="h" concept="he" />
        <mention id="written_ta07.16" variable="h" concept="he" />
        <mention id="written_ta07.17" variable="h2" concept="he" />
        <mention id="written_ta07.18" variable="h" concept="he" />
        <mention id="written_ta07.19" variable="h" concept="he" />
        <mention id="written_ta07.20" variable="y" concept="you" />
        <mention id="written_ta07.23" variable="h" concept="he" />
        <mention id="written_ta07.24" variable="h" concept="he" />
        <mention id="written_ta07.26" variable="p2" concept="person" />
        <mention id="written_ta07.27" variable="h2" concept="he" />
        <mention id="written_ta07.28" variable="h" concept="he" />
        <mention id="written_ta07.30" variable="h" concept="he" />
        <mention id="written_ta07.31" variable="h" concept="he" />
        <mention id="written_ta07.32" variable="h" concept="he" />
        <mention id="written_ta07.38" variable="h" concept="he" />
        <mention id="written_ta07.42" variable="h" concept="he" />
        <mention id="written_ta07.44" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta07.4" variable="r" concept="rifle" />
        <mention id="written_ta07.5" variable="w" concept="weapon" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta07.5" variable="c" concept="cheese" />
        <mention id="written_ta07.28" variable="c" concept="cheese" />
        <mention id="written_ta07.29" variable="c" concept="cheese" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta07.6" variable="f2" concept="foot" />
        <mention id="written_ta07.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta07.7" variable="r" concept="rub-01" />
        <mention id="written_ta07.7" variable="t2" concept="treat-04" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta07.12" variable="w" concept="we" />
        <mention id="written_ta07.13" variable="w" concept="we" />
        <mention id="written_ta07.20" variable="w" concept="we" />
        <mention id="written_ta07.20" variable="a" concept="and" />
        <mention id="written_ta07.22" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta07.12" variable="c" concept="converse-01" />
        <mention id="written_ta07.14" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta07.15" variable="p" concept="person" />
        <mention id="written_ta07.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta07.16" variable="p" concept="photograph" />
        <mention id="written_ta07.17" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta07.17" variable="s" concept="speak-01" />
        <mention id="written_ta07.18" variable="i" concept="it" />
        <mention id="written_ta07.23" variable="l" concept="lament-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta07.18" variable="w" concept="weep-01" />
        <mention id="written_ta07.38" variable="w" concept="weep-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta07.21" variable="t" concept="they" />
        <mention id="written_ta07.22" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta07.23" variable="p" concept="phrase" />
        <mention id="written_ta07.34" variable="p" concept="phrase" />
        <mention id="written_ta07.35" variable="i" concept="it" />
        <mention id="written_ta07.40" variable="i" concept="it" />
        <mention id="written_ta07.41" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta07.25" variable="h" concept="horseman" />
        <mention id="written_ta07.27" variable="p" concept="person" />
        <mention id="written_ta07.28" variable="t2" concept="they" />
        <mention id="written_ta07.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ta07.27" variable="q" concept="question-01" />
        <implicitrole id="written_ta07.27" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta07.33" variable="p2" concept="professor" />
        <mention id="written_ta07.34" variable="h" concept="he" />
        <mention id="written_ta07.35" variable="s2" concept="scholar" />
        <implicitrole id="written_ta07.37" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
        <mention id="written_ta07.42" variable="i2" concept="i" />
        <mention id="written_ta07.44" variable="p" concept="professor" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ta07.41" variable="s" concept="she" />
        <mention id="written_ta07.42" variable="e" concept="ewe" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
