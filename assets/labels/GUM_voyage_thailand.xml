<document>
  <sentences docid="GUM_voyage_thailand">
    <amr id="GUM_voyage_thailand-1" order="1" />
    <amr id="GUM_voyage_thailand-2" order="2" />
    <amr id="GUM_voyage_thailand-3" order="3" />
    <amr id="GUM_voyage_thailand-4" order="4" />
    <amr id="GUM_voyage_thailand-5" order="5" />
    <amr id="GUM_voyage_thailand-6" order="6" />
    <amr id="GUM_voyage_thailand-7" order="7" />
    <amr id="GUM_voyage_thailand-8" order="8" />
    <amr id="GUM_voyage_thailand-9" order="9" />
    <amr id="GUM_voyage_thailand-10" order="10" />
    <amr id="GUM_voyage_thailand-11" order="11" />
    <amr id="GUM_voyage_thailand-12" order="12" />
    <amr id="GUM_voyage_thailand-13" order="13" />
    <amr id="GUM_voyage_thailand-14" order="14" />
    <amr id="GUM_voyage_thailand-15" order="15" />
    <amr id="GUM_voyage_thailand-16" order="16" />
    <amr id="GUM_voyage_thailand-17" order="17" />
    <amr id="GUM_voyage_thailand-18" order="18" />
    <amr id="GUM_voyage_thailand-19" order="19" />
    <amr id="GUM_voyage_thailand-20" order="20" />
    <amr id="GUM_voyage_thailand-21" order="21" />
    <amr id="GUM_voyage_thailand-22" order="22" />
    <amr id="GUM_voyage_thailand-23" order="23" />
    <amr id="GUM_voyage_thailand-24" order="24" />
    <amr id="GUM_voyage_thailand-25" order="25" />
    <amr id="GUM_voyage_thailand-26" order="26" />
    <amr id="GUM_voyage_thailand-27" order="27" />
    <amr id="GUM_voyage_thailand-28" order="28" />
    <amr id="GUM_voyage_thailand-29" order="29" />
    <amr id="GUM_voyage_thailand-30" order="30" />
    <amr id="GUM_voyage_thailand-31" order="31" />
    <amr id="GUM_voyage_thailand-32" order="32" />
    <amr id="GUM_voyage_thailand-33" order="33" />
    <amr id="GUM_voyage_thailand-34" order="34" />
    <amr id="GUM_voyage_thailand-35" order="35" />
    <amr id="GUM_voyage_thailand-36" order="36" />
    <amr id="GUM_voyage_thailand-37" order="37" />
    <amr id="GUM_voyage_thailand-38" order="38" />
    <amr id="GUM_voyage_thailand-39" order="39" />
    <amr id="GUM_voyage_thailand-40" order="40" />
    <amr id="GUM_voyage_thailand-41" order="41" />
    <amr id="GUM_voyage_thailand-42" order="42" />
    <amr id="GUM_voyage_thailand-43" order="43" />
    <amr id="GUM_voyage_thailand-44" order="44" />
    <amr id="GUM_voyage_thailand-45" order="45" />
    <amr id="GUM_voyage_thailand-46" order="46" />
    <amr id="GUM_voyage_thailand-47" order="47" />
    <amr id="GUM_voyage_thailand-48" order="48" />
    <amr id="GUM_voyage_thailand-49" order="49" />
    <amr id="GUM_voyage_thailand-50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_thailand-1" variable="r" concept="respect-01" />
        <mention id="GUM_voyage_thailand-2" variable="r2" concept="respect-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_thailand-2" variable="p3" concept="person" />
        <mention id="GUM_voyage_thailand-2" variable="t2" concept="thing" />
        <implicitrole id="GUM_voyage_thailand-2" parentvariable="r" parentconcept="respect-01" argument="ARG0" />
        <implicitrole id="GUM_voyage_thailand-2" parentvariable="r2" parentconcept="respect-01" argument="ARG1" />
        <mention id="GUM_voyage_thailand-6" variable="p" concept="person" />
        <mention id="GUM_voyage_thailand-10" variable="p" concept="person" />
        <implicitrole id="GUM_voyage_thailand-16" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <mention id="GUM_voyage_thailand-18" variable="p2" concept="person" />
        <implicitrole id="GUM_voyage_thailand-18" parentvariable="a" parentconcept="allow-01" argument="ARG0" />
        <mention id="GUM_voyage_thailand-19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_thailand-2" variable="c" concept="country" />
        <implicitrole id="GUM_voyage_thailand-5" parentvariable="i" parentconcept="influence-01" argument="ARG1" />
        <mention id="GUM_voyage_thailand-6" variable="c" concept="country" />
        <mention id="GUM_voyage_thailand-10" variable="c" concept="country" />
        <implicitrole id="GUM_voyage_thailand-11" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_voyage_thailand-13" variable="c" concept="country" />
        <mention id="GUM_voyage_thailand-15" variable="c" concept="country" />
        <mention id="GUM_voyage_thailand-18" variable="c3" concept="country" />
        <mention id="GUM_voyage_thailand-19" variable="c" concept="country" />
        <mention id="GUM_voyage_thailand-23" variable="c" concept="country" />
        <mention id="GUM_voyage_thailand-23" variable="c2" concept="country" />
        <mention id="GUM_voyage_thailand-28" variable="c3" concept="country" />
        <mention id="GUM_voyage_thailand-30" variable="c" concept="country" />
        <implicitrole id="GUM_voyage_thailand-37" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_voyage_thailand-39" variable="c2" concept="country" />
        <mention id="GUM_voyage_thailand-42" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_thailand-2" variable="p4" concept="person" />
        <implicitrole id="GUM_voyage_thailand-2" parentvariable="t3" parentconcept="tolerate-01" argument="ARG1" />
        <mention id="GUM_voyage_thailand-18" variable="p" concept="person" />
        <mention id="GUM_voyage_thailand-37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_thailand-3" variable="w" concept="wai" />
        <mention id="GUM_voyage_thailand-4" variable="i" concept="it" />
        <mention id="GUM_voyage_thailand-5" variable="g" concept="greet-01" />
        <mention id="GUM_voyage_thailand-5" variable="w2" concept="wai" />
        <mention id="GUM_voyage_thailand-6" variable="w" concept="wai" />
        <mention id="GUM_voyage_thailand-11" variable="w" concept="wai" />
        <implicitrole id="GUM_voyage_thailand-12" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <implicitrole id="GUM_voyage_thailand-13" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_thailand-13" variable="s3" concept="somebody" />
        <implicitrole id="GUM_voyage_thailand-13" parentvariable="b" parentconcept="bow-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_thailand-16" variable="r" concept="respect-01" />
        <mention id="GUM_voyage_thailand-17" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_thailand-22" variable="p2" concept="pants" />
        <mention id="GUM_voyage_thailand-23" variable="p" concept="pants" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_thailand-22" variable="s" concept="shorts" />
        <mention id="GUM_voyage_thailand-23" variable="s" concept="shorts" />
        <mention id="GUM_voyage_thailand-24" variable="s2" concept="shorts" />
        <mention id="GUM_voyage_thailand-36" variable="s" concept="short-07" />
        <mention id="GUM_voyage_thailand-37" variable="s3" concept="shorts" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_thailand-23" variable="m" concept="man" />
        <mention id="GUM_voyage_thailand-42" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_thailand-26" variable="s" concept="shoe" />
        <mention id="GUM_voyage_thailand-29" variable="s" concept="shoe" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_thailand-31" variable="d" concept="dress" />
        <mention id="GUM_voyage_thailand-35" variable="c2" concept="clothing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_thailand-32" variable="p" concept="pants" />
        <mention id="GUM_voyage_thailand-35" variable="p3" concept="pants" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_thailand-34" variable="w2" concept="woman" />
        <mention id="GUM_voyage_thailand-43" variable="w" concept="woman" />
        <mention id="GUM_voyage_thailand-43" variable="w2" concept="woman" />
        <mention id="GUM_voyage_thailand-44" variable="w" concept="woman" />
        <mention id="GUM_voyage_thailand-44" variable="y" concept="you" />
        <mention id="GUM_voyage_thailand-45" variable="w" concept="woman" />
        <implicitrole id="GUM_voyage_thailand-46" parentvariable="p" parentconcept="place-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_thailand-34" variable="s" concept="skirt" />
        <mention id="GUM_voyage_thailand-35" variable="s3" concept="skirt" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_thailand-37" variable="w2" concept="wear-01" />
        <mention id="GUM_voyage_thailand-37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_thailand-38" variable="s" concept="sunbathe-01" />
        <mention id="GUM_voyage_thailand-39" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_thailand-41" variable="r" concept="religious-group" />
        <mention id="GUM_voyage_thailand-42" variable="r" concept="religious-group" />
        <mention id="GUM_voyage_thailand-43" variable="r" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_thailand-42" variable="m" concept="monk" />
        <mention id="GUM_voyage_thailand-43" variable="m2" concept="monk" />
        <implicitrole id="GUM_voyage_thailand-43" parentvariable="t" parentconcept="tempt-01" argument="ARG1" />
        <mention id="GUM_voyage_thailand-44" variable="m2" concept="monk" />
        <mention id="GUM_voyage_thailand-47" variable="m3" concept="monk" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_thailand-45" variable="a2" concept="anything" />
        <mention id="GUM_voyage_thailand-46" variable="o2" concept="or" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_thailand-46" variable="m" concept="monk" />
        <implicitrole id="GUM_voyage_thailand-46" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_thailand-48" variable="s" concept="signal-07" />
        <implicitrole id="GUM_voyage_thailand-49" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_voyage_thailand-49" variable="m2" concept="monk" />
        <implicitrole id="GUM_voyage_thailand-49" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
