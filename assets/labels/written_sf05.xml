<document>
  <sentences docid="written_sf05">
    <amr id="written_sf05.1" order="1" />
    <amr id="written_sf05.2" order="2" />
    <amr id="written_sf05.3" order="3" />
    <amr id="written_sf05.4" order="4" />
    <amr id="written_sf05.5" order="5" />
    <amr id="written_sf05.6" order="6" />
    <amr id="written_sf05.7" order="7" />
    <amr id="written_sf05.8" order="8" />
    <amr id="written_sf05.9" order="9" />
    <amr id="written_sf05.10" order="10" />
    <amr id="written_sf05.11" order="11" />
    <amr id="written_sf05.12" order="12" />
    <amr id="written_sf05.13" order="13" />
    <amr id="written_sf05.14" order="14" />
    <amr id="written_sf05.15" order="15" />
    <amr id="written_sf05.16" order="16" />
    <amr id="written_sf05.17" order="17" />
    <amr id="written_sf05.18" order="18" />
    <amr id="written_sf05.19" order="19" />
    <amr id="written_sf05.20" order="20" />
    <amr id="written_sf05.21" order="21" />
    <amr id="written_sf05.22" order="22" />
    <amr id="written_sf05.23" order="23" />
    <amr id="written_sf05.24" order="24" />
    <amr id="written_sf05.25" order="25" />
    <amr id="written_sf05.26" order="26" />
    <amr id="written_sf05.27" order="27" />
    <amr id="written_sf05.28" order="28" />
    <amr id="written_sf05.29" order="29" />
    <amr id="written_sf05.30" order="30" />
    <amr id="written_sf05.31" order="31" />
    <amr id="written_sf05.32" order="32" />
    <amr id="written_sf05.33" order="33" />
    <amr id="written_sf05.34" order="34" />
    <amr id="written_sf05.35" order="35" />
    <amr id="written_sf05.36" order="36" />
    <amr id="written_sf05.37" order="37" />
    <amr id="written_sf05.38" order="38" />
    <amr id="written_sf05.39" order="39" />
    <amr id="written_sf05.40" order="40" />
    <amr id="written_sf05.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf05.1" variable="p" concept="person" />
        <mention id="written_sf05.2" variable="p" concept="person" />
        <mention id="written_sf05.3" variable="h" concept="he" />
        <implicitrole id="written_sf05.8" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sf05.17" variable="m" concept="man" />
        <mention id="written_sf05.17" variable="i2" concept="i" />
        <mention id="written_sf05.18" variable="i" concept="i" />
        <implicitrole id="written_sf05.18" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf05.19" variable="i" concept="i" />
        <mention id="written_sf05.21" variable="y" concept="you" />
        <mention id="written_sf05.22" variable="i" concept="i" />
        <mention id="written_sf05.23" variable="i" concept="i" />
        <implicitrole id="written_sf05.25" parentvariable="p" parentconcept="propose-01" argument="ARG3" />
        <mention id="written_sf05.28" variable="y" concept="you" />
        <mention id="written_sf05.29" variable="i" concept="i" />
        <mention id="written_sf05.30" variable="i" concept="i" />
        <mention id="written_sf05.31" variable="i" concept="i" />
        <mention id="written_sf05.32" variable="i" concept="i" />
        <implicitrole id="written_sf05.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf05.36" variable="i" concept="i" />
        <mention id="written_sf05.37" variable="y" concept="you" />
        <mention id="written_sf05.38" variable="p" concept="person" />
        <mention id="written_sf05.39" variable="h" concept="he" />
        <implicitrole id="written_sf05.39" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_sf05.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf05.1" variable="p2" concept="person" />
        <mention id="written_sf05.3" variable="h2" concept="he" />
        <mention id="written_sf05.4" variable="h" concept="he" />
        <mention id="written_sf05.5" variable="h" concept="he" />
        <implicitrole id="written_sf05.5" parentvariable="s" parentconcept="stick-01" argument="ARG2" />
        <mention id="written_sf05.6" variable="h" concept="he" />
        <mention id="written_sf05.17" variable="h" concept="he" />
        <mention id="written_sf05.18" variable="h" concept="he" />
        <implicitrole id="written_sf05.19" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf05.20" variable="h" concept="he" />
        <mention id="written_sf05.22" variable="h" concept="he" />
        <mention id="written_sf05.25" variable="h" concept="he" />
        <mention id="written_sf05.34" variable="a2" concept="assistant" />
        <mention id="written_sf05.35" variable="h" concept="he" />
        <mention id="written_sf05.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf05.1" variable="l" concept="lighthouse" />
        <implicitrole id="written_sf05.2" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <implicitrole id="written_sf05.38" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf05.1" variable="c" concept="city" />
        <mention id="written_sf05.36" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf05.1" variable="s" concept="ship" />
        <mention id="written_sf05.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf05.2" variable="i" concept="i" />
        <mention id="written_sf05.3" variable="i" concept="i" />
        <mention id="written_sf05.8" variable="s3" concept="sir" />
        <mention id="written_sf05.11" variable="i" concept="i" />
        <mention id="written_sf05.28" variable="i" concept="i" />
        <mention id="written_sf05.30" variable="s2" concept="sir" />
        <mention id="written_sf05.33" variable="i" concept="i" />
        <mention id="written_sf05.34" variable="i" concept="i" />
        <mention id="written_sf05.39" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf05.2" variable="c" concept="corridor" />
        <mention id="written_sf05.33" variable="c3" concept="corridor" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf05.12" variable="p" concept="person" />
        <mention id="written_sf05.14" variable="p" concept="person" />
        <mention id="written_sf05.14" variable="t2" concept="they" />
        <mention id="written_sf05.15" variable="t" concept="they" />
        <mention id="written_sf05.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf05.19" variable="g" concept="government-organization" />
        <mention id="written_sf05.20" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf05.19" variable="s" concept="say-01" />
        <implicitrole id="written_sf05.20" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf05.19" variable="w" concept="we" />
        <mention id="written_sf05.26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf05.20" variable="p" concept="possible-01" />
        <mention id="written_sf05.21" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf05.25" variable="e" concept="experiment-01" />
        <mention id="written_sf05.26" variable="a" concept="and" />
        <implicitrole id="written_sf05.28" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
        <implicitrole id="written_sf05.29" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
        <mention id="written_sf05.30" variable="i2" concept="it" />
        <mention id="written_sf05.31" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf05.28" variable="r" concept="refuse-01" />
        <mention id="written_sf05.29" variable="r" concept="refuse-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf05.33" variable="n" concept="nurse" />
        <mention id="written_sf05.41" variable="n" concept="nurse" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf05.36" variable="p" concept="postcard" />
        <mention id="written_sf05.38" variable="p2" concept="postcard" />
        <mention id="written_sf05.39" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
