<document>
  <sentences docid="written_th02">
    <amr id="written_th02.1" order="1" />
    <amr id="written_th02.2" order="2" />
    <amr id="written_th02.3" order="3" />
    <amr id="written_th02.4" order="4" />
    <amr id="written_th02.5" order="5" />
    <amr id="written_th02.6" order="6" />
    <amr id="written_th02.7" order="7" />
    <amr id="written_th02.8" order="8" />
    <amr id="written_th02.9" order="9" />
    <amr id="written_th02.10" order="10" />
    <amr id="written_th02.11" order="11" />
    <amr id="written_th02.12" order="12" />
    <amr id="written_th02.13" order="13" />
    <amr id="written_th02.14" order="14" />
    <amr id="written_th02.15" order="15" />
    <amr id="written_th02.16" order="16" />
    <amr id="written_th02.17" order="17" />
    <amr id="written_th02.18" order="18" />
    <amr id="written_th02.19" order="19" />
    <amr id="written_th02.20" order="20" />
    <amr id="written_th02.21" order="21" />
    <amr id="written_th02.22" order="22" />
    <amr id="written_th02.23" order="23" />
    <amr id="written_th02.24" order="24" />
    <amr id="written_th02.25" order="25" />
    <amr id="written_th02.26" order="26" />
    <amr id="written_th02.27" order="27" />
    <amr id="written_th02.28" order="28" />
    <amr id="written_th02.29" order="29" />
    <amr id="written_th02.30" order="30" />
    <amr id="written_th02.31" order="31" />
    <amr id="written_th02.32" order="32" />
    <amr id="written_th02.33" order="33" />
    <amr id="written_th02.34" order="34" />
    <amr id="written_th02.35" order="35" />
    <amr id="written_th02.36" order="36" />
    <amr id="written_th02.37" order="37" />
    <amr id="written_th02.38" order="38" />
    <amr id="written_th02.39" order="39" />
    <amr id="written_th02.40" order="40" />
    <amr id="written_th02.41" order="41" />
    <amr id="written_th02.42" order="42" />
    <amr id="written_th02.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th02.1" variable="i" concept="i" />
        <implicitrole id="written_th02.1" parentvariable="a3" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_th02.2" variable="i" concept="i" />
        <implicitrole id="written_th02.2" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="written_th02.3" variable="i" concept="i" />
        <mention id="written_th02.6" variable="i" concept="i" />
        <mention id="written_th02.10" variable="i" concept="i" />
        <mention id="written_th02.11" variable="i" concept="i" />
        <mention id="written_th02.12" variable="i" concept="i" />
        <mention id="written_th02.13" variable="i2" concept="i" />
        <mention id="written_th02.14" variable="i" concept="i" />
        <mention id="written_th02.17" variable="i" concept="i" />
        <mention id="written_th02.18" variable="i" concept="i" />
        <mention id="written_th02.20" variable="y" concept="you" />
        <implicitrole id="written_th02.21" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_th02.22" variable="y" concept="you" />
        <mention id="written_th02.23" variable="i" concept="i" />
        <mention id="written_th02.24" variable="i" concept="i" />
        <mention id="written_th02.26" variable="i" concept="i" />
        <mention id="written_th02.29" variable="i" concept="i" />
        <mention id="written_th02.31" variable="g2" concept="girl" />
        <mention id="written_th02.32" variable="i" concept="i" />
        <mention id="written_th02.34" variable="i" concept="i" />
        <mention id="written_th02.35" variable="i" concept="i" />
        <mention id="written_th02.36" variable="y" concept="you" />
        <mention id="written_th02.37" variable="i" concept="i" />
        <mention id="written_th02.38" variable="i" concept="i" />
        <mention id="written_th02.39" variable="i" concept="i" />
        <mention id="written_th02.41" variable="i" concept="i" />
        <mention id="written_th02.41" variable="i2" concept="i" />
        <implicitrole id="written_th02.43" parentvariable="w" parentconcept="write-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th02.2" variable="p" concept="person" />
        <mention id="written_th02.43" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th02.2" variable="l" concept="lady" />
        <mention id="written_th02.14" variable="l" concept="ladyship" />
        <mention id="written_th02.25" variable="p" concept="person" />
        <mention id="written_th02.26" variable="s" concept="she" />
        <implicitrole id="written_th02.26" parentvariable="d" parentconcept="disappoint-01" argument="ARG0" />
        <mention id="written_th02.30" variable="l" concept="lady" />
        <mention id="written_th02.32" variable="m" concept="mistress" />
        <mention id="written_th02.33" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th02.3" variable="c4" concept="city" />
        <mention id="written_th02.4" variable="i" concept="it" />
        <mention id="written_th02.14" variable="t" concept="there" />
        <mention id="written_th02.42" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th02.5" variable="s" concept="servant" />
        <mention id="written_th02.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th02.7" variable="p" concept="person" />
        <mention id="written_th02.11" variable="s2" concept="she" />
        <mention id="written_th02.19" variable="p" concept="person" />
        <mention id="written_th02.21" variable="m" concept="ma" />
        <mention id="written_th02.23" variable="s" concept="she" />
        <mention id="written_th02.27" variable="p" concept="person" />
        <mention id="written_th02.30" variable="p" concept="person" />
        <mention id="written_th02.31" variable="i" concept="i" />
        <mention id="written_th02.32" variable="s" concept="she" />
        <mention id="written_th02.34" variable="p" concept="person" />
        <mention id="written_th02.35" variable="s" concept="she" />
        <mention id="written_th02.36" variable="s2" concept="she" />
        <mention id="written_th02.37" variable="s" concept="she" />
        <mention id="written_th02.38" variable="s2" concept="she" />
        <mention id="written_th02.40" variable="s" concept="she" />
        <mention id="written_th02.41" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th02.8" variable="c" concept="cook" />
        <mention id="written_th02.9" variable="t" concept="they" />
        <mention id="written_th02.10" variable="w2" concept="woman" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th02.12" variable="p" concept="pan" />
        <mention id="written_th02.13" variable="t" concept="they" />
        <mention id="written_th02.43" variable="p2" concept="pan" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th02.14" variable="s" concept="see-01" />
        <mention id="written_th02.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th02.15" variable="d" concept="dish" />
        <mention id="written_th02.16" variable="i" concept="it" />
        <mention id="written_th02.17" variable="i2" concept="it" />
        <implicitrole id="written_th02.18" parentvariable="s" parentconcept="smash-02" argument="ARG1" />
        <mention id="written_th02.20" variable="t2" concept="that" />
        <implicitrole id="written_th02.39" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th02.16" variable="f" concept="fish" />
        <mention id="written_th02.33" variable="f" concept="fish" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th02.18" variable="s" concept="smash-02" />
        <mention id="written_th02.28" variable="t" concept="this" />
        <mention id="written_th02.30" variable="d" concept="do-02" />
        <mention id="written_th02.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th02.23" variable="p" concept="piece" />
        <mention id="written_th02.27" variable="w" concept="wreckage" />
        <mention id="written_th02.31" variable="b2" concept="bit" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th02.34" variable="d" concept="deliver-01" />
        <implicitrole id="written_th02.34" parentvariable="t2" parentconcept="thank-01" argument="ARG2" />
        <mention id="written_th02.35" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th02.39" variable="t2" concept="thing" />
        <mention id="written_th02.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th02.39" variable="s" concept="stop-01" />
        <mention id="written_th02.41" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
