<document>
  <sentences docid="lpp_11">
    <amr id="lpp_1943.603" order="1" />
    <amr id="lpp_1943.604" order="2" />
    <amr id="lpp_1943.605" order="3" />
    <amr id="lpp_1943.606" order="4" />
    <amr id="lpp_1943.607" order="5" />
    <amr id="lpp_1943.608" order="6" />
    <amr id="lpp_1943.609" order="7" />
    <amr id="lpp_1943.610" order="8" />
    <amr id="lpp_1943.611" order="9" />
    <amr id="lpp_1943.612" order="10" />
    <amr id="lpp_1943.613" order="11" />
    <amr id="lpp_1943.614" order="12" />
    <amr id="lpp_1943.615" order="13" />
    <amr id="lpp_1943.616" order="14" />
    <amr id="lpp_1943.617" order="15" />
    <amr id="lpp_1943.618" order="16" />
    <amr id="lpp_1943.619" order="17" />
    <amr id="lpp_1943.620" order="18" />
    <amr id="lpp_1943.621" order="19" />
    <amr id="lpp_1943.622" order="20" />
    <amr id="lpp_1943.623" order="21" />
    <amr id="lpp_1943.624" order="22" />
    <amr id="lpp_1943.625" order="23" />
    <amr id="lpp_1943.626" order="24" />
    <amr id="lpp_1943.627" order="25" />
    <amr id="lpp_1943.628" order="26" />
    <amr id="lpp_1943.629" order="27" />
    <amr id="lpp_1943.630" order="28" />
    <amr id="lpp_1943.631" order="29" />
    <amr id="lpp_1943.632" order="30" />
    <amr id="lpp_1943.633" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.604" variable="m" concept="man" />
        <mention id="lpp_1943.607" variable="h" concept="he" />
        <implicitrole id="lpp_1943.610" parentvariable="w2" parentconcept="wear-01" argument="ARG0" />
        <mention id="lpp_1943.611" variable="m" concept="man" />
        <mention id="lpp_1943.612" variable="i2" concept="i" />
        <implicitrole id="lpp_1943.612" parentvariable="r" parentconcept="raise-01" argument="ARG0" />
        <implicitrole id="lpp_1943.612" parentvariable="s" parentconcept="salute-01" argument="ARG0" />
        <mention id="lpp_1943.614" variable="m" concept="man" />
        <mention id="lpp_1943.615" variable="m" concept="man" />
        <mention id="lpp_1943.617" variable="m" concept="man" />
        <mention id="lpp_1943.620" variable="m" concept="man" />
        <mention id="lpp_1943.623" variable="m" concept="man" />
        <mention id="lpp_1943.625" variable="h" concept="he" />
        <mention id="lpp_1943.627" variable="i" concept="i" />
        <mention id="lpp_1943.628" variable="y" concept="you" />
        <mention id="lpp_1943.629" variable="i" concept="i" />
        <mention id="lpp_1943.630" variable="i" concept="i" />
        <mention id="lpp_1943.631" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.604" variable="p" concept="planet" />
        <implicitrole id="lpp_1943.607" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="lpp_1943.627" variable="p2" concept="planet" />
        <mention id="lpp_1943.628" variable="p" concept="planet" />
        <implicitrole id="lpp_1943.632" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.607" variable="p2" concept="prince" />
        <mention id="lpp_1943.609" variable="p" concept="prince" />
        <mention id="lpp_1943.614" variable="p" concept="prince" />
        <mention id="lpp_1943.615" variable="h" concept="he" />
        <mention id="lpp_1943.616" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.617" parentvariable="s" parentconcept="salute-01" argument="ARG1" />
        <mention id="lpp_1943.618" variable="p" concept="prince" />
        <implicitrole id="lpp_1943.618" parentvariable="v" parentconcept="visit-01" argument="ARG0" />
        <mention id="lpp_1943.619" variable="h" concept="he" />
        <implicitrole id="lpp_1943.620" parentvariable="s" parentconcept="salute-01" argument="ARG1" />
        <mention id="lpp_1943.621" variable="p" concept="prince" />
        <mention id="lpp_1943.622" variable="h" concept="he" />
        <mention id="lpp_1943.623" variable="h2" concept="he" />
        <mention id="lpp_1943.625" variable="p" concept="prince" />
        <mention id="lpp_1943.627" variable="y" concept="you" />
        <mention id="lpp_1943.629" variable="y" concept="you" />
        <mention id="lpp_1943.630" variable="y" concept="you" />
        <mention id="lpp_1943.631" variable="p" concept="prince" />
        <mention id="lpp_1943.631" variable="i" concept="i" />
        <mention id="lpp_1943.632" variable="p" concept="prince" />
        <mention id="lpp_1943.633" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.608" variable="m2" concept="man" />
        <mention id="lpp_1943.624" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.610" variable="t2" concept="that" />
        <mention id="lpp_1943.611" variable="i" concept="it" />
        <mention id="lpp_1943.612" variable="i" concept="it" />
        <mention id="lpp_1943.617" variable="h" concept="hat" />
        <mention id="lpp_1943.620" variable="h2" concept="hat" />
        <mention id="lpp_1943.622" variable="h3" concept="hat" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.615" variable="h2" concept="hand" />
        <mention id="lpp_1943.616" variable="h" concept="hand" />
        <mention id="lpp_1943.619" variable="h2" concept="hand" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.615" variable="h3" concept="hand" />
        <mention id="lpp_1943.619" variable="h3" concept="hand" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.615" variable="h4" concept="hand" />
        <mention id="lpp_1943.619" variable="h4" concept="hand" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.615" variable="c2" concept="clap-01" />
        <mention id="lpp_1943.616" variable="c" concept="clap-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.618" variable="t" concept="this" />
        <mention id="lpp_1943.621" variable="e" concept="exercise" />
        <mention id="lpp_1943.621" variable="g2" concept="game" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.622" variable="a" concept="ask-01" />
        <implicitrole id="lpp_1943.623" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.626" variable="a" concept="admire-01" />
        <mention id="lpp_1943.627" variable="a" concept="admire-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.629" variable="t" concept="this" />
        <mention id="lpp_1943.630" variable="a" concept="admire-01" />
        <mention id="lpp_1943.631" variable="a" concept="admire-01" />
      </identchain>
    </identity>
  </relations>
</document>
