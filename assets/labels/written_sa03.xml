<document>
  <sentences docid="written_sa03">
    <amr id="written_sa03.1" order="1" />
    <amr id="written_sa03.2" order="2" />
    <amr id="written_sa03.3" order="3" />
    <amr id="written_sa03.4" order="4" />
    <amr id="written_sa03.5" order="5" />
    <amr id="written_sa03.6" order="6" />
    <amr id="written_sa03.7" order="7" />
    <amr id="written_sa03.8" order="8" />
    <amr id="written_sa03.9" order="9" />
    <amr id="written_sa03.10" order="10" />
    <amr id="written_sa03.11" order="11" />
    <amr id="written_sa03.12" order="12" />
    <amr id="written_sa03.13" order="13" />
    <amr id="written_sa03.14" order="14" />
    <amr id="written_sa03.15" order="15" />
    <amr id="written_sa03.16" order="16" />
    <amr id="written_sa03.17" order="17" />
    <amr id="written_sa03.18" order="18" />
    <amr id="written_sa03.19" order="19" />
    <amr id="written_sa03.20" order="20" />
    <amr id="written_sa03.21" order="21" />
    <amr id="written_sa03.22" order="22" />
    <amr id="written_sa03.23" order="23" />
    <amr id="written_sa03.24" order="24" />
    <amr id="written_sa03.25" order="25" />
    <amr id="written_sa03.26" order="26" />
    <amr id="written_sa03.27" order="27" />
    <amr id="written_sa03.28" order="28" />
    <amr id="written_sa03.29" order="29" />
    <amr id="written_sa03.30" order="30" />
    <amr id="written_sa03.31" order="31" />
    <amr id="written_sa03.32" order="32" />
    <amr id="written_sa03.33" order="33" />
    <amr id="written_sa03.34" order="34" />
    <amr id="written_sa03.35" order="35" />
    <amr id="written_sa03.36" order="36" />
    <amr id="written_sa03.37" order="37" />
    <amr id="written_sa03.38" order="38" />
    <amr id="written_sa03.39" order="39" />
    <amr id="written_sa03.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa03.1" variable="p" concept="person" />
        <mention id="written_sa03.2" variable="h" concept="he" />
        <mention id="written_sa03.2" variable="h2" concept="he" />
        <implicitrole id="written_sa03.2" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_sa03.3" variable="h" concept="he" />
        <mention id="written_sa03.4" variable="i2" concept="i" />
        <mention id="written_sa03.5" variable="i" concept="i" />
        <mention id="written_sa03.21" variable="p" concept="person" />
        <mention id="written_sa03.29" variable="k" concept="king" />
        <mention id="written_sa03.30" variable="h" concept="he" />
        <mention id="written_sa03.31" variable="h" concept="he" />
        <mention id="written_sa03.32" variable="y" concept="you" />
        <mention id="written_sa03.33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa03.1" variable="p2" concept="person" />
        <mention id="written_sa03.2" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa03.1" variable="g" concept="goat" />
        <mention id="written_sa03.10" variable="g" concept="goat" />
        <mention id="written_sa03.11" variable="y" concept="you" />
        <mention id="written_sa03.14" variable="a" concept="animal" />
        <mention id="written_sa03.15" variable="h" concept="he" />
        <mention id="written_sa03.18" variable="y" concept="you" />
        <mention id="written_sa03.19" variable="h" concept="he" />
        <mention id="written_sa03.20" variable="y" concept="you" />
        <mention id="written_sa03.22" variable="i" concept="i" />
        <mention id="written_sa03.23" variable="i" concept="i" />
        <mention id="written_sa03.27" variable="h" concept="he" />
        <mention id="written_sa03.40" variable="g" concept="goat" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa03.1" variable="i" concept="island" />
        <implicitrole id="written_sa03.28" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa03.3" variable="k" concept="key" />
        <mention id="written_sa03.4" variable="i" concept="it" />
        <implicitrole id="written_sa03.8" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <implicitrole id="written_sa03.12" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_sa03.13" variable="i2" concept="it" />
        <mention id="written_sa03.15" variable="s" concept="something" />
        <mention id="written_sa03.21" variable="i" concept="it" />
        <mention id="written_sa03.31" variable="i" concept="it" />
        <mention id="written_sa03.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa03.3" variable="t" concept="treasury" />
        <mention id="written_sa03.34" variable="t" concept="treasury" />
        <mention id="written_sa03.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa03.4" variable="c" concept="crown" />
        <mention id="written_sa03.36" variable="c" concept="crown" />
        <mention id="written_sa03.37" variable="i" concept="it" />
        <mention id="written_sa03.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa03.6" variable="p" concept="person" />
        <mention id="written_sa03.7" variable="s" concept="she" />
        <mention id="written_sa03.24" variable="p" concept="person" />
        <mention id="written_sa03.25" variable="s2" concept="she" />
        <mention id="written_sa03.26" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa03.8" variable="s2" concept="servant" />
        <implicitrole id="written_sa03.8" parentvariable="f" parentconcept="forgive-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa03.9" variable="y" concept="young" />
        <implicitrole id="written_sa03.9" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <implicitrole id="written_sa03.9" parentvariable="s" parentconcept="sit-01" argument="ARG1" />
        <implicitrole id="written_sa03.9" parentvariable="n" parentconcept="name-01" argument="ARG1" />
        <mention id="written_sa03.10" variable="y" concept="you" />
        <mention id="written_sa03.11" variable="i" concept="i" />
        <mention id="written_sa03.12" variable="y" concept="you" />
        <mention id="written_sa03.13" variable="i" concept="i" />
        <mention id="written_sa03.21" variable="y" concept="you" />
        <mention id="written_sa03.24" variable="i" concept="i" />
        <mention id="written_sa03.26" variable="y" concept="you" />
        <mention id="written_sa03.27" variable="p" concept="princess" />
        <mention id="written_sa03.33" variable="d" concept="dear" />
        <mention id="written_sa03.38" variable="y" concept="you" />
        <mention id="written_sa03.39" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa03.9" variable="s2" concept="stable" />
        <mention id="written_sa03.29" variable="s" concept="stable" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa03.15" variable="c" concept="clink-01" />
        <mention id="written_sa03.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa03.18" variable="w" concept="walk-01" />
        <mention id="written_sa03.19" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sa03.18" variable="d" concept="door" />
        <mention id="written_sa03.30" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sa03.21" variable="c" concept="cabbage" />
        <mention id="written_sa03.33" variable="c" concept="cabbage" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sa03.23" variable="c" concept="cut-01" />
        <implicitrole id="written_sa03.24" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <mention id="written_sa03.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sa03.27" variable="b" concept="bell" />
        <mention id="written_sa03.27" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sa03.27" variable="a" concept="and" />
        <mention id="written_sa03.28" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sa03.38" variable="h" concept="have-03" />
        <mention id="written_sa03.39" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
