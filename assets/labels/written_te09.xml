<document>
  <sentences docid="written_te09">
    <amr id="written_te09.1" order="1" />
    <amr id="written_te09.2" order="2" />
    <amr id="written_te09.3" order="3" />
    <amr id="written_te09.4" order="4" />
    <amr id="written_te09.5" order="5" />
    <amr id="written_te09.6" order="6" />
    <amr id="written_te09.7" order="7" />
    <amr id="written_te09.8" order="8" />
    <amr id="written_te09.9" order="9" />
    <amr id="written_te09.10" order="10" />
    <amr id="written_te09.11" order="11" />
    <amr id="written_te09.12" order="12" />
    <amr id="written_te09.13" order="13" />
    <amr id="written_te09.14" order="14" />
    <amr id="written_te09.15" order="15" />
    <amr id="written_te09.16" order="16" />
    <amr id="written_te09.17" order="17" />
    <amr id="written_te09.18" order="18" />
    <amr id="written_te09.19" order="19" />
    <amr id="written_te09.20" order="20" />
    <amr id="written_te09.21" order="21" />
    <amr id="written_te09.22" order="22" />
    <amr id="written_te09.23" order="23" />
    <amr id="written_te09.24" order="24" />
    <amr id="written_te09.25" order="25" />
    <amr id="written_te09.26" order="26" />
    <amr id="written_te09.27" order="27" />
    <amr id="written_te09.28" order="28" />
    <amr id="written_te09.29" order="29" />
    <amr id="written_te09.30" order="30" />
    <amr id="written_te09.31" order="31" />
    <amr id="written_te09.32" order="32" />
    <amr id="written_te09.33" order="33" />
    <amr id="written_te09.34" order="34" />
    <amr id="written_te09.35" order="35" />
    <amr id="written_te09.36" order="36" />
    <amr id="written_te09.37" order="37" />
    <amr id="written_te09.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te09.1" variable="i" concept="island" />
        <mention id="written_te09.2" variable="i" concept="it" />
        <mention id="written_te09.4" variable="i" concept="island" />
        <mention id="written_te09.4" variable="h" concept="home" />
        <mention id="written_te09.9" variable="i" concept="it" />
        <mention id="written_te09.22" variable="i" concept="island" />
        <mention id="written_te09.37" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te09.1" variable="s" concept="steam-02" />
        <mention id="written_te09.35" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te09.1" variable="p" concept="passenger" />
        <implicitrole id="written_te09.1" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te09.1" variable="t2" concept="temporal-quantity" />
        <mention id="written_te09.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te09.2" variable="c2" concept="cabbage" />
        <mention id="written_te09.23" variable="c" concept="cabbage" />
        <mention id="written_te09.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te09.3" variable="i" concept="i" />
        <mention id="written_te09.7" variable="i2" concept="i" />
        <mention id="written_te09.8" variable="i" concept="i" />
        <mention id="written_te09.9" variable="m" concept="mister" />
        <mention id="written_te09.12" variable="i" concept="i" />
        <mention id="written_te09.14" variable="i" concept="i" />
        <mention id="written_te09.15" variable="i" concept="i" />
        <mention id="written_te09.20" variable="i" concept="i" />
        <mention id="written_te09.21" variable="s3" concept="senhor" />
        <mention id="written_te09.27" variable="i" concept="i" />
        <mention id="written_te09.31" variable="y" concept="you" />
        <mention id="written_te09.32" variable="i" concept="i" />
        <mention id="written_te09.33" variable="i" concept="i" />
        <mention id="written_te09.35" variable="i" concept="i" />
        <mention id="written_te09.37" variable="i" concept="i" />
        <mention id="written_te09.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te09.4" variable="m" concept="man" />
        <mention id="written_te09.5" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te09.4" variable="c" concept="country" />
        <mention id="written_te09.10" variable="t" concept="there" />
        <implicitrole id="written_te09.38" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te09.4" variable="d" concept="die-01" />
        <mention id="written_te09.5" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te09.6" variable="g" concept="gentleman" />
        <mention id="written_te09.7" variable="v2" concept="veteran" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te09.7" variable="v" concept="veteran" />
        <implicitrole id="written_te09.8" parentvariable="c2" parentconcept="call-01" argument="ARG1" />
        <implicitrole id="written_te09.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_te09.11" variable="i" concept="i" />
        <mention id="written_te09.12" variable="h" concept="he" />
        <mention id="written_te09.15" variable="h" concept="he" />
        <mention id="written_te09.16" variable="h2" concept="he" />
        <mention id="written_te09.18" variable="h2" concept="he" />
        <mention id="written_te09.19" variable="h" concept="he" />
        <mention id="written_te09.20" variable="h" concept="he" />
        <mention id="written_te09.21" variable="h" concept="he" />
        <mention id="written_te09.22" variable="h" concept="he" />
        <mention id="written_te09.23" variable="h" concept="he" />
        <mention id="written_te09.24" variable="h" concept="he" />
        <mention id="written_te09.25" variable="h" concept="he" />
        <mention id="written_te09.27" variable="m" concept="man" />
        <mention id="written_te09.28" variable="h" concept="he" />
        <mention id="written_te09.29" variable="i2" concept="i" />
        <mention id="written_te09.30" variable="i" concept="i" />
        <mention id="written_te09.34" variable="h" concept="he" />
        <mention id="written_te09.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te09.10" variable="s" concept="street" />
        <mention id="written_te09.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te09.12" variable="v" concept="village" />
        <mention id="written_te09.17" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te09.13" variable="c2" concept="city" />
        <mention id="written_te09.32" variable="c" concept="city" />
        <mention id="written_te09.33" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te09.14" variable="i2" concept="include-91" />
        <mention id="written_te09.15" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te09.14" variable="h2" concept="hydrangea" />
        <mention id="written_te09.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te09.16" variable="h" concept="house" />
        <mention id="written_te09.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te09.18" variable="p" concept="person" />
        <mention id="written_te09.19" variable="s3" concept="she" />
        <mention id="written_te09.20" variable="s" concept="she" />
        <implicitrole id="written_te09.21" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_te09.21" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_te09.26" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te09.20" variable="s2" concept="separate-01" />
        <mention id="written_te09.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te09.25" variable="s" concept="smell-01" />
        <mention id="written_te09.26" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te09.25" variable="m" concept="mill" />
        <mention id="written_te09.27" variable="b" concept="building" />
        <mention id="written_te09.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_te09.27" variable="a2" concept="album" />
        <mention id="written_te09.34" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_te09.29" variable="a" concept="and" />
        <mention id="written_te09.30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_te09.33" variable="w" concept="whistle-01" />
        <mention id="written_te09.34" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_te09.36" variable="b" concept="boy" />
        <mention id="written_te09.37" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_te09.37" variable="t" concept="thing" />
        <mention id="written_te09.38" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
