<document>
  <sentences docid="written_te06">
    <amr id="written_te06.1" order="1" />
    <amr id="written_te06.2" order="2" />
    <amr id="written_te06.3" order="3" />
    <amr id="written_te06.4" order="4" />
    <amr id="written_te06.5" order="5" />
    <amr id="written_te06.6" order="6" />
    <amr id="written_te06.7" order="7" />
    <amr id="written_te06.8" order="8" />
    <amr id="written_te06.9" order="9" />
    <amr id="written_te06.10" order="10" />
    <amr id="written_te06.11" order="11" />
    <amr id="written_te06.12" order="12" />
    <amr id="written_te06.13" order="13" />
    <amr id="written_te06.14" order="14" />
    <amr id="written_te06.15" order="15" />
    <amr id="written_te06.16" order="16" />
    <amr id="written_te06.17" order="17" />
    <amr id="written_te06.18" order="18" />
    <amr id="written_te06.19" order="19" />
    <amr id="written_te06.20" order="20" />
    <amr id="written_te06.21" order="21" />
    <amr id="written_te06.22" order="22" />
    <amr id="written_te06.23" order="23" />
    <amr id="written_te06.24" order="24" />
    <amr id="written_te06.25" order="25" />
    <amr id="written_te06.26" order="26" />
    <amr id="written_te06.27" order="27" />
    <amr id="written_te06.28" order="28" />
    <amr id="written_te06.29" order="29" />
    <amr id="written_te06.30" order="30" />
    <amr id="written_te06.31" order="31" />
    <amr id="written_te06.32" order="32" />
    <amr id="written_te06.33" order="33" />
    <amr id="written_te06.34" order="34" />
    <amr id="written_te06.35" order="35" />
    <amr id="written_te06.36" order="36" />
    <amr id="written_te06.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te06.1" variable="m" concept="market" />
        <mention id="written_te06.2" variable="c" concept="city" />
        <mention id="written_te06.3" variable="i" concept="it" />
        <mention id="written_te06.4" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te06.1" variable="f" concept="field" />
        <mention id="written_te06.35" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te06.4" variable="i" concept="i" />
        <mention id="written_te06.5" variable="y" concept="you" />
        <mention id="written_te06.6" variable="y" concept="you" />
        <mention id="written_te06.7" variable="y" concept="you" />
        <mention id="written_te06.7" variable="y2" concept="you" />
        <mention id="written_te06.9" variable="i" concept="i" />
        <mention id="written_te06.11" variable="i" concept="i" />
        <mention id="written_te06.12" variable="i2" concept="i" />
        <mention id="written_te06.13" variable="i" concept="i" />
        <mention id="written_te06.14" variable="y" concept="you" />
        <mention id="written_te06.14" variable="m" concept="man" />
        <mention id="written_te06.15" variable="i2" concept="i" />
        <mention id="written_te06.21" variable="i" concept="i" />
        <mention id="written_te06.23" variable="i" concept="i" />
        <implicitrole id="written_te06.26" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_te06.29" variable="i" concept="i" />
        <mention id="written_te06.31" variable="i" concept="i" />
        <mention id="written_te06.32" variable="i" concept="i" />
        <implicitrole id="written_te06.32" parentvariable="s2" parentconcept="spoil-01" argument="ARG0" />
        <mention id="written_te06.33" variable="i" concept="i" />
        <mention id="written_te06.35" variable="i" concept="i" />
        <mention id="written_te06.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te06.4" variable="p" concept="person" />
        <mention id="written_te06.5" variable="s2" concept="she" />
        <implicitrole id="written_te06.5" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <implicitrole id="written_te06.13" parentvariable="w" parentconcept="whisper-01" argument="ARG2" />
        <mention id="written_te06.15" variable="p" concept="person" />
        <mention id="written_te06.16" variable="s" concept="she" />
        <mention id="written_te06.19" variable="l" concept="lady" />
        <mention id="written_te06.25" variable="p2" concept="person" />
        <mention id="written_te06.26" variable="i" concept="i" />
        <mention id="written_te06.27" variable="m2" concept="madame" />
        <mention id="written_te06.31" variable="p" concept="person" />
        <mention id="written_te06.32" variable="s" concept="she" />
        <implicitrole id="written_te06.33" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_te06.34" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te06.5" variable="w" concept="we" />
        <mention id="written_te06.8" variable="w" concept="we" />
        <mention id="written_te06.19" variable="w2" concept="we" />
        <mention id="written_te06.20" variable="w" concept="we" />
        <mention id="written_te06.22" variable="w" concept="we" />
        <implicitrole id="written_te06.22" parentvariable="r" parentconcept="ruin-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te06.10" variable="w" concept="well" />
        <mention id="written_te06.19" variable="w3" concept="well" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te06.11" variable="p" concept="piece" />
        <mention id="written_te06.12" variable="i" concept="it" />
        <mention id="written_te06.16" variable="r" concept="rug" />
        <mention id="written_te06.17" variable="i" concept="it" />
        <mention id="written_te06.18" variable="i" concept="it" />
        <mention id="written_te06.36" variable="c" concept="carpet" />
        <mention id="written_te06.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te06.12" variable="p" concept="person" />
        <mention id="written_te06.13" variable="h" concept="he" />
        <mention id="written_te06.15" variable="f" concept="fellow" />
        <mention id="written_te06.16" variable="h" concept="he" />
        <mention id="written_te06.17" variable="h" concept="he" />
        <mention id="written_te06.18" variable="h" concept="he" />
        <mention id="written_te06.21" variable="m2" concept="man" />
        <mention id="written_te06.22" variable="h" concept="he" />
        <implicitrole id="written_te06.23" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_te06.25" variable="p" concept="person" />
        <mention id="written_te06.26" variable="p2" concept="person" />
        <implicitrole id="written_te06.27" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_te06.28" variable="i" concept="i" />
        <mention id="written_te06.29" variable="h" concept="he" />
        <mention id="written_te06.32" variable="m" concept="man" />
        <implicitrole id="written_te06.33" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te06.15" variable="a2" concept="and" />
        <mention id="written_te06.28" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te06.18" variable="f" concept="franc" />
        <mention id="written_te06.19" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te06.22" variable="p" concept="person" />
        <mention id="written_te06.30" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te06.23" variable="s" concept="say-01" />
        <mention id="written_te06.24" variable="w" concept="word" />
        <mention id="written_te06.27" variable="i" concept="it" />
        <mention id="written_te06.33" variable="o" concept="offence" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te06.33" variable="a2" concept="and" />
        <mention id="written_te06.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te06.36" variable="c2" concept="city" />
        <mention id="written_te06.37" variable="c" concept="city" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
