<document>
  <sentences docid="GUM_voyage_york">
    <amr id="GUM_voyage_york-1" order="1" />
    <amr id="GUM_voyage_york-2" order="2" />
    <amr id="GUM_voyage_york-3" order="3" />
    <amr id="GUM_voyage_york-4" order="4" />
    <amr id="GUM_voyage_york-5" order="5" />
    <amr id="GUM_voyage_york-6" order="6" />
    <amr id="GUM_voyage_york-7" order="7" />
    <amr id="GUM_voyage_york-8" order="8" />
    <amr id="GUM_voyage_york-9" order="9" />
    <amr id="GUM_voyage_york-10" order="10" />
    <amr id="GUM_voyage_york-11" order="11" />
    <amr id="GUM_voyage_york-12" order="12" />
    <amr id="GUM_voyage_york-13" order="13" />
    <amr id="GUM_voyage_york-14" order="14" />
    <amr id="GUM_voyage_york-15" order="15" />
    <amr id="GUM_voyage_york-16" order="16" />
    <amr id="GUM_voyage_york-17" order="17" />
    <amr id="GUM_voyage_york-18" order="18" />
    <amr id="GUM_voyage_york-19" order="19" />
    <amr id="GUM_voyage_york-20" order="20" />
    <amr id="GUM_voyage_york-21" order="21" />
    <amr id="GUM_voyage_york-22" order="22" />
    <amr id="GUM_voyage_york-23" order="23" />
    <amr id="GUM_voyage_york-24" order="24" />
    <amr id="GUM_voyage_york-25" order="25" />
    <amr id="GUM_voyage_york-26" order="26" />
    <amr id="GUM_voyage_york-27" order="27" />
    <amr id="GUM_voyage_york-28" order="28" />
    <amr id="GUM_voyage_york-29" order="29" />
    <amr id="GUM_voyage_york-30" order="30" />
    <amr id="GUM_voyage_york-31" order="31" />
    <amr id="GUM_voyage_york-32" order="32" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_york-1" variable="y" concept="york" />
        <mention id="GUM_voyage_york-2" variable="c3" concept="city" />
        <mention id="GUM_voyage_york-3" variable="i" concept="it" />
        <mention id="GUM_voyage_york-4" variable="c" concept="city" />
        <mention id="GUM_voyage_york-5" variable="c" concept="city" />
        <mention id="GUM_voyage_york-8" variable="c3" concept="city" />
        <mention id="GUM_voyage_york-8" variable="c" concept="city" />
        <mention id="GUM_voyage_york-9" variable="c" concept="city" />
        <mention id="GUM_voyage_york-10" variable="c" concept="city" />
        <mention id="GUM_voyage_york-11" variable="c2" concept="city" />
        <mention id="GUM_voyage_york-12" variable="c" concept="city" />
        <mention id="GUM_voyage_york-14" variable="c4" concept="city" />
        <implicitrole id="GUM_voyage_york-14" parentvariable="e2" parentconcept="explore-01" argument="ARG1" />
        <mention id="GUM_voyage_york-15" variable="c" concept="city" />
        <mention id="GUM_voyage_york-17" variable="i" concept="it" />
        <mention id="GUM_voyage_york-18" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_york-19" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="GUM_voyage_york-20" variable="c2" concept="city" />
        <mention id="GUM_voyage_york-22" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_york-22" parentvariable="c" parentconcept="connect-01" argument="ARG1" />
        <mention id="GUM_voyage_york-25" variable="c4" concept="city" />
        <mention id="GUM_voyage_york-26" variable="c2" concept="city" />
        <mention id="GUM_voyage_york-27" variable="c2" concept="city" />
        <mention id="GUM_voyage_york-28" variable="c2" concept="city" />
        <mention id="GUM_voyage_york-29" variable="c" concept="city" />
        <mention id="GUM_voyage_york-30" variable="c3" concept="city" />
        <mention id="GUM_voyage_york-31" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_york-31" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="GUM_voyage_york-32" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_york-32" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_york-2" variable="c2" concept="city" />
        <mention id="GUM_voyage_york-8" variable="c2" concept="country" />
        <mention id="GUM_voyage_york-11" variable="c" concept="country" />
        <implicitrole id="GUM_voyage_york-11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_york-3" variable="c4" concept="country" />
        <mention id="GUM_voyage_york-5" variable="c4" concept="country" />
        <mention id="GUM_voyage_york-12" variable="c4" concept="country" />
        <mention id="GUM_voyage_york-15" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_york-5" variable="c2" concept="city" />
        <mention id="GUM_voyage_york-25" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_york-12" variable="v" concept="viking" />
        <implicitrole id="GUM_voyage_york-12" parentvariable="t2" parentconcept="trade-01" argument="ARG0" />
        <implicitrole id="GUM_voyage_york-12" parentvariable="s" parentconcept="settle-03" argument="ARG1" />
        <mention id="GUM_voyage_york-13" variable="e2" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_york-15" variable="f" concept="festival" />
        <mention id="GUM_voyage_york-15" variable="f2" concept="festival" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_york-16" variable="f" concept="festival" />
        <mention id="GUM_voyage_york-16" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_york-16" variable="r" concept="race-02" />
        <mention id="GUM_voyage_york-16" variable="m4" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_york-20" variable="c3" concept="car" />
        <mention id="GUM_voyage_york-21" variable="c" concept="car" />
        <mention id="GUM_voyage_york-31" variable="c3" concept="car" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_york-23" variable="r2" concept="road" />
        <mention id="GUM_voyage_york-24" variable="r" concept="road" />
        <mention id="GUM_voyage_york-24" variable="r4" concept="road" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_york-23" variable="r5" concept="road" />
        <mention id="GUM_voyage_york-24" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_york-23" variable="r6" concept="road" />
        <mention id="GUM_voyage_york-29" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_york-24" variable="y" concept="you" />
        <mention id="GUM_voyage_york-29" variable="y" concept="you" />
        <mention id="GUM_voyage_york-30" variable="y" concept="you" />
        <mention id="GUM_voyage_york-31" variable="y" concept="you" />
        <mention id="GUM_voyage_york-31" variable="y2" concept="you" />
        <mention id="GUM_voyage_york-31" variable="y3" concept="you" />
        <mention id="GUM_voyage_york-32" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_york-24" variable="h" concept="hour" />
        <mention id="GUM_voyage_york-27" variable="h" concept="hour" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_york-25" variable="r4" concept="road" />
        <mention id="GUM_voyage_york-27" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_york-26" variable="c" concept="center" />
        <mention id="GUM_voyage_york-28" variable="c" concept="center" />
        <mention id="GUM_voyage_york-29" variable="c4" concept="center" />
        <mention id="GUM_voyage_york-30" variable="c2" concept="center" />
        <mention id="GUM_voyage_york-32" variable="c" concept="center" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_york-29" variable="d" concept="day" />
        <mention id="GUM_voyage_york-32" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_york-29" variable="p" concept="park" />
        <mention id="GUM_voyage_york-30" variable="p" concept="park" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_york-29" variable="a" concept="and" />
        <implicitrole id="GUM_voyage_york-30" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_york-30" variable="a" concept="and" />
        <implicitrole id="GUM_voyage_york-31" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_york-31" variable="h" concept="hotel" />
        <implicitrole id="GUM_voyage_york-31" parentvariable="b2" parentconcept="book-03" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
