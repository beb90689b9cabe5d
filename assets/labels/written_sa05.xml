<document>
  <sentences docid="written_sa05">
    <amr id="written_sa05.1" order="1" />
    <amr id="written_sa05.2" order="2" />
    <amr id="written_sa05.3" order="3" />
    <amr id="written_sa05.4" order="4" />
    <amr id="written_sa05.5" order="5" />
    <amr id="written_sa05.6" order="6" />
    <amr id="written_sa05.7" order="7" />
    <amr id="written_sa05.8" order="8" />
    <amr id="written_sa05.9" order="9" />
    <amr id="written_sa05.10" order="10" />
    <amr id="written_sa05.11" order="11" />
    <amr id="written_sa05.12" order="12" />
    <amr id="written_sa05.13" order="13" />
    <amr id="written_sa05.14" order="14" />
    <amr id="written_sa05.15" order="15" />
    <amr id="written_sa05.16" order="16" />
    <amr id="written_sa05.17" order="17" />
    <amr id="written_sa05.18" order="18" />
    <amr id="written_sa05.19" order="19" />
    <amr id="written_sa05.20" order="20" />
    <amr id="written_sa05.21" order="21" />
    <amr id="written_sa05.22" order="22" />
    <amr id="written_sa05.23" order="23" />
    <amr id="written_sa05.24" order="24" />
    <amr id="written_sa05.25" order="25" />
    <amr id="written_sa05.26" order="26" />
    <amr id="written_sa05.27" order="27" />
    <amr id="written_sa05.28" order="28" />
    <amr id="written_sa05.29" order="29" />
    <amr id="written_sa05.30" order="30" />
    <amr id="written_sa05.31" order="31" />
    <amr id="written_sa05.32" order="32" />
    <amr id="written_sa05.33" order="33" />
    <amr id="written_sa05.34" order="34" />
    <amr id="written_sa05.35" order="35" />
    <amr id="written_sa05.36" order="36" />
    <amr id="written_sa05.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa05.1" variable="b" concept="boot" />
        <mention id="written_sa05.2" variable="t" concept="they" />
        <mention id="written_sa05.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa05.2" variable="p" concept="person" />
        <mention id="written_sa05.23" variable="p" concept="person" />
        <mention id="written_sa05.24" variable="h" concept="he" />
        <mention id="written_sa05.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa05.3" variable="b" concept="boot" />
        <mention id="written_sa05.4" variable="y" concept="you" />
        <mention id="written_sa05.8" variable="i" concept="i" />
        <mention id="written_sa05.11" variable="h2" concept="he" />
        <mention id="written_sa05.13" variable="h" concept="he" />
        <mention id="written_sa05.14" variable="y" concept="you" />
        <mention id="written_sa05.15" variable="i" concept="i" />
        <mention id="written_sa05.16" variable="i" concept="i" />
        <mention id="written_sa05.17" variable="y" concept="you" />
        <mention id="written_sa05.19" variable="y" concept="you" />
        <mention id="written_sa05.19" variable="y2" concept="you" />
        <mention id="written_sa05.21" variable="h" concept="he" />
        <mention id="written_sa05.30" variable="y" concept="you" />
        <mention id="written_sa05.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa05.4" variable="r" concept="right-05" />
        <mention id="written_sa05.6" variable="y" concept="you" />
        <mention id="written_sa05.7" variable="y" concept="you" />
        <mention id="written_sa05.8" variable="y" concept="you" />
        <mention id="written_sa05.9" variable="i" concept="i" />
        <mention id="written_sa05.10" variable="y" concept="you" />
        <mention id="written_sa05.28" variable="b2" concept="boot" />
        <mention id="written_sa05.29" variable="h" concept="he" />
        <mention id="written_sa05.30" variable="h" concept="he" />
        <mention id="written_sa05.31" variable="y" concept="you" />
        <mention id="written_sa05.35" variable="n" concept="newcomer" />
        <mention id="written_sa05.36" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa05.6" variable="g" concept="go-02" />
        <mention id="written_sa05.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa05.9" variable="l" concept="look-01" />
        <mention id="written_sa05.10" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa05.13" variable="c" concept="cat" />
        <mention id="written_sa05.14" variable="s" concept="she" />
        <mention id="written_sa05.20" variable="i" concept="i" />
        <implicitrole id="written_sa05.22" parentvariable="b" parentconcept="bear-02" argument="ARG0" />
        <mention id="written_sa05.35" variable="p" concept="person" />
        <mention id="written_sa05.36" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa05.13" variable="c2" concept="cart" />
        <mention id="written_sa05.29" variable="c" concept="cart" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa05.20" variable="k" concept="kitten" />
        <mention id="written_sa05.22" variable="t" concept="they" />
        <mention id="written_sa05.32" variable="t" concept="they" />
        <implicitrole id="written_sa05.35" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sa05.36" variable="t" concept="they" />
        <mention id="written_sa05.37" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa05.21" variable="s" concept="sea" />
        <mention id="written_sa05.33" variable="s" concept="sea" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa05.21" variable="g" concept="go-02" />
        <mention id="written_sa05.34" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa05.24" variable="l" concept="landlord" />
        <mention id="written_sa05.25" variable="l" concept="landlord" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa05.24" variable="s" concept="steal-01" />
        <implicitrole id="written_sa05.25" parentvariable="a2" parentconcept="accuse-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sa05.26" variable="p2" concept="person" />
        <mention id="written_sa05.27" variable="o" concept="official" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
