<document>
  <sentences docid="written_sh03">
    <amr id="written_sh03.1" order="1" />
    <amr id="written_sh03.2" order="2" />
    <amr id="written_sh03.3" order="3" />
    <amr id="written_sh03.4" order="4" />
    <amr id="written_sh03.5" order="5" />
    <amr id="written_sh03.6" order="6" />
    <amr id="written_sh03.7" order="7" />
    <amr id="written_sh03.8" order="8" />
    <amr id="written_sh03.9" order="9" />
    <amr id="written_sh03.10" order="10" />
    <amr id="written_sh03.11" order="11" />
    <amr id="written_sh03.12" order="12" />
    <amr id="written_sh03.13" order="13" />
    <amr id="written_sh03.14" order="14" />
    <amr id="written_sh03.15" order="15" />
    <amr id="written_sh03.16" order="16" />
    <amr id="written_sh03.17" order="17" />
    <amr id="written_sh03.18" order="18" />
    <amr id="written_sh03.19" order="19" />
    <amr id="written_sh03.20" order="20" />
    <amr id="written_sh03.21" order="21" />
    <amr id="written_sh03.22" order="22" />
    <amr id="written_sh03.23" order="23" />
    <amr id="written_sh03.24" order="24" />
    <amr id="written_sh03.25" order="25" />
    <amr id="written_sh03.26" order="26" />
    <amr id="written_sh03.27" order="27" />
    <amr id="written_sh03.28" order="28" />
    <amr id="written_sh03.29" order="29" />
    <amr id="written_sh03.30" order="30" />
    <amr id="written_sh03.31" order="31" />
    <amr id="written_sh03.32" order="32" />
    <amr id="written_sh03.33" order="33" />
    <amr id="written_sh03.34" order="34" />
    <amr id="written_sh03.35" order="35" />
    <amr id="written_sh03.36" order="36" />
    <amr id="written_sh03.37" order="37" />
    <amr id="written_sh03.38" order="38" />
    <amr id="written_sh03.39" order="39" />
    <amr id="written_sh03.40" order="40" />
    <amr id="written_sh03.41" order="41" />
    <amr id="written_sh03.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh03.1" variable="i" concept="i" />
        <mention id="written_sh03.2" variable="y" concept="you" />
        <mention id="written_sh03.4" variable="y" concept="you" />
        <mention id="written_sh03.7" variable="i" concept="i" />
        <mention id="written_sh03.9" variable="h2" concept="he" />
        <mention id="written_sh03.11" variable="i" concept="i" />
        <mention id="written_sh03.12" variable="y" concept="you" />
        <mention id="written_sh03.14" variable="y" concept="you" />
        <mention id="written_sh03.15" variable="i" concept="i" />
        <mention id="written_sh03.22" variable="y" concept="you" />
        <mention id="written_sh03.23" variable="i" concept="i" />
        <mention id="written_sh03.25" variable="y" concept="you" />
        <mention id="written_sh03.26" variable="i" concept="i" />
        <mention id="written_sh03.27" variable="y" concept="you" />
        <mention id="written_sh03.29" variable="i" concept="i" />
        <mention id="written_sh03.30" variable="i" concept="i" />
        <mention id="written_sh03.33" variable="i" concept="i" />
        <mention id="written_sh03.35" variable="i" concept="i" />
        <mention id="written_sh03.36" variable="i" concept="i" />
        <mention id="written_sh03.37" variable="i" concept="i" />
        <mention id="written_sh03.38" variable="y" concept="you" />
        <implicitrole id="written_sh03.38" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh03.39" variable="y" concept="you" />
        <mention id="written_sh03.40" variable="g2" concept="gentleman" />
        <mention id="written_sh03.41" variable="i" concept="i" />
        <mention id="written_sh03.42" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh03.1" variable="p" concept="person" />
        <implicitrole id="written_sh03.1" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh03.2" variable="h" concept="he" />
        <implicitrole id="written_sh03.7" parentvariable="a" parentconcept="admit-01" argument="ARG2" />
        <mention id="written_sh03.8" variable="h" concept="he" />
        <mention id="written_sh03.9" variable="h" concept="he" />
        <mention id="written_sh03.13" variable="i2" concept="i" />
        <implicitrole id="written_sh03.15" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sh03.22" variable="h" concept="he" />
        <mention id="written_sh03.31" variable="p" concept="person" />
        <implicitrole id="written_sh03.32" parentvariable="a" parentconcept="allude-01" argument="ARG0" />
        <implicitrole id="written_sh03.33" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh03.36" variable="m" concept="man" />
        <implicitrole id="written_sh03.36" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_sh03.37" variable="h" concept="he" />
        <mention id="written_sh03.38" variable="h" concept="he" />
        <implicitrole id="written_sh03.40" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh03.1" variable="b" concept="buy-01" />
        <mention id="written_sh03.1" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh03.5" variable="t" concept="thing" />
        <mention id="written_sh03.6" variable="t" concept="they" />
        <mention id="written_sh03.7" variable="t" concept="they" />
        <mention id="written_sh03.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh03.7" variable="l" concept="lose-02" />
        <mention id="written_sh03.9" variable="l" concept="lose-02" />
        <implicitrole id="written_sh03.10" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh03.8" variable="p" concept="person" />
        <mention id="written_sh03.9" variable="s" concept="she" />
        <mention id="written_sh03.10" variable="s2" concept="she" />
        <mention id="written_sh03.30" variable="w" concept="woman" />
        <mention id="written_sh03.31" variable="s" concept="she" />
        <mention id="written_sh03.32" variable="s2" concept="she" />
        <mention id="written_sh03.40" variable="p" concept="person" />
        <mention id="written_sh03.41" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh03.11" variable="o" concept="one" />
        <mention id="written_sh03.12" variable="t" concept="that" />
        <mention id="written_sh03.13" variable="i" concept="it" />
        <mention id="written_sh03.13" variable="i3" concept="it" />
        <mention id="written_sh03.14" variable="i" concept="it" />
        <mention id="written_sh03.30" variable="t2" concept="thing" />
        <mention id="written_sh03.35" variable="u" concept="umbrella" />
        <implicitrole id="written_sh03.36" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh03.17" variable="s" concept="shopkeeper" />
        <mention id="written_sh03.18" variable="t" concept="they" />
        <mention id="written_sh03.19" variable="t" concept="they" />
        <mention id="written_sh03.20" variable="t" concept="they" />
        <mention id="written_sh03.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh03.27" variable="s" concept="stand" />
        <implicitrole id="written_sh03.28" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh03.31" variable="n" concept="notary" />
        <implicitrole id="written_sh03.32" parentvariable="a" parentconcept="allude-01" argument="ARG1" />
        <mention id="written_sh03.33" variable="n" concept="notary" />
        <mention id="written_sh03.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh03.31" variable="a" concept="answer-01" />
        <mention id="written_sh03.32" variable="a" concept="allude-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh03.41" variable="o" concept="one" />
        <mention id="written_sh03.42" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
