<document>
  <sentences docid="written_sd02">
    <amr id="written_sd02.1" order="1" />
    <amr id="written_sd02.2" order="2" />
    <amr id="written_sd02.3" order="3" />
    <amr id="written_sd02.4" order="4" />
    <amr id="written_sd02.5" order="5" />
    <amr id="written_sd02.6" order="6" />
    <amr id="written_sd02.7" order="7" />
    <amr id="written_sd02.8" order="8" />
    <amr id="written_sd02.9" order="9" />
    <amr id="written_sd02.10" order="10" />
    <amr id="written_sd02.11" order="11" />
    <amr id="written_sd02.12" order="12" />
    <amr id="written_sd02.13" order="13" />
    <amr id="written_sd02.14" order="14" />
    <amr id="written_sd02.15" order="15" />
    <amr id="written_sd02.16" order="16" />
    <amr id="written_sd02.17" order="17" />
    <amr id="written_sd02.18" order="18" />
    <amr id="written_sd02.19" order="19" />
    <amr id="written_sd02.20" order="20" />
    <amr id="written_sd02.21" order="21" />
    <amr id="written_sd02.22" order="22" />
    <amr id="written_sd02.23" order="23" />
    <amr id="written_sd02.24" order="24" />
    <amr id="written_sd02.25" order="25" />
    <amr id="written_sd02.26" order="26" />
    <amr id="written_sd02.27" order="27" />
    <amr id="written_sd02.28" order="28" />
    <amr id="written_sd02.29" order="29" />
    <amr id="written_sd02.30" order="30" />
    <amr id="written_sd02.31" order="31" />
    <amr id="written_sd02.32" order="32" />
    <amr id="written_sd02.33" order="33" />
    <amr id="written_sd02.34" order="34" />
    <amr id="written_sd02.35" order="35" />
    <amr id="written_sd02.36" order="36" />
    <amr id="written_sd02.37" order="37" />
    <amr id="written_sd02.38" order="38" />
    <amr id="written_sd02.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd02.1" variable="i" concept="i" />
        <implicitrole id="written_sd02.1" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <implicitrole id="written_sd02.1" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_sd02.3" variable="y" concept="you" />
        <mention id="written_sd02.4" variable="i2" concept="i" />
        <mention id="written_sd02.5" variable="i2" concept="i" />
        <implicitrole id="written_sd02.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sd02.6" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sd02.7" variable="i2" concept="i" />
        <mention id="written_sd02.9" variable="y" concept="you" />
        <mention id="written_sd02.16" variable="i" concept="i" />
        <mention id="written_sd02.22" variable="i" concept="i" />
        <mention id="written_sd02.23" variable="i" concept="i" />
        <mention id="written_sd02.24" variable="i" concept="i" />
        <mention id="written_sd02.25" variable="i" concept="i" />
        <mention id="written_sd02.29" variable="y" concept="you" />
        <mention id="written_sd02.32" variable="i" concept="i" />
        <mention id="written_sd02.39" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd02.1" variable="p" concept="person" />
        <mention id="written_sd02.4" variable="h" concept="he" />
        <mention id="written_sd02.6" variable="p2" concept="person" />
        <mention id="written_sd02.8" variable="i" concept="i" />
        <mention id="written_sd02.9" variable="i" concept="i" />
        <mention id="written_sd02.13" variable="i" concept="i" />
        <mention id="written_sd02.14" variable="y" concept="you" />
        <mention id="written_sd02.16" variable="p" concept="person" />
        <mention id="written_sd02.17" variable="h" concept="he" />
        <mention id="written_sd02.24" variable="h2" concept="he" />
        <mention id="written_sd02.26" variable="i" concept="i" />
        <implicitrole id="written_sd02.26" parentvariable="h" parentconcept="hearing-02" argument="ARG1" />
        <mention id="written_sd02.28" variable="i" concept="i" />
        <mention id="written_sd02.32" variable="y" concept="you" />
        <mention id="written_sd02.36" variable="i" concept="i" />
        <mention id="written_sd02.37" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd02.1" variable="c2" concept="car" />
        <mention id="written_sd02.3" variable="c" concept="car" />
        <mention id="written_sd02.4" variable="i" concept="it" />
        <mention id="written_sd02.5" variable="i" concept="it" />
        <mention id="written_sd02.6" variable="i" concept="it" />
        <mention id="written_sd02.7" variable="i" concept="it" />
        <mention id="written_sd02.10" variable="i" concept="it" />
        <implicitrole id="written_sd02.32" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_sd02.37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd02.1" variable="c" concept="call-02" />
        <mention id="written_sd02.8" variable="c2" concept="call-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd02.1" variable="s" concept="sell-01" />
        <mention id="written_sd02.10" variable="b" concept="buy-01" />
        <mention id="written_sd02.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd02.9" variable="s2" concept="something" />
        <mention id="written_sd02.38" variable="f" concept="form" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd02.11" variable="g" concept="girl" />
        <mention id="written_sd02.12" variable="s" concept="she" />
        <mention id="written_sd02.13" variable="s" concept="she" />
        <mention id="written_sd02.32" variable="s2" concept="she" />
        <mention id="written_sd02.34" variable="n" concept="nurse" />
        <mention id="written_sd02.36" variable="s" concept="she" />
        <mention id="written_sd02.37" variable="s" concept="she" />
        <mention id="written_sd02.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd02.13" variable="w2" concept="wait-01" />
        <mention id="written_sd02.14" variable="w" concept="wait-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd02.13" variable="b" concept="bus" />
        <mention id="written_sd02.14" variable="b" concept="bus" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd02.24" variable="a3" concept="accident" />
        <implicitrole id="written_sd02.25" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd02.25" variable="p" concept="person" />
        <mention id="written_sd02.26" variable="p" concept="person" />
        <mention id="written_sd02.27" variable="s2" concept="she" />
        <mention id="written_sd02.28" variable="s" concept="she" />
        <mention id="written_sd02.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd02.30" variable="p" concept="person" />
        <mention id="written_sd02.31" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
