<document>
  <sentences docid="lpp_12">
    <amr id="lpp_1943.634" order="1" />
    <amr id="lpp_1943.635" order="2" />
    <amr id="lpp_1943.636" order="3" />
    <amr id="lpp_1943.637" order="4" />
    <amr id="lpp_1943.638" order="5" />
    <amr id="lpp_1943.639" order="6" />
    <amr id="lpp_1943.640" order="7" />
    <amr id="lpp_1943.641" order="8" />
    <amr id="lpp_1943.642" order="9" />
    <amr id="lpp_1943.643" order="10" />
    <amr id="lpp_1943.644" order="11" />
    <amr id="lpp_1943.645" order="12" />
    <amr id="lpp_1943.646" order="13" />
    <amr id="lpp_1943.647" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.635" variable="p" concept="person" />
        <implicitrole id="lpp_1943.636" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="lpp_1943.637" variable="p" concept="person" />
        <mention id="lpp_1943.638" variable="p" concept="person" />
        <mention id="lpp_1943.639" variable="y" concept="you" />
        <mention id="lpp_1943.640" variable="p" concept="person" />
        <mention id="lpp_1943.641" variable="h" concept="he" />
        <mention id="lpp_1943.642" variable="p" concept="person" />
        <mention id="lpp_1943.643" variable="h2" concept="he" />
        <mention id="lpp_1943.645" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.635" variable="p2" concept="planet" />
        <implicitrole id="lpp_1943.646" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.636" variable="p2" concept="prince" />
        <implicitrole id="lpp_1943.636" parentvariable="v" parentconcept="visit-01" argument="ARG0" />
        <mention id="lpp_1943.637" variable="h" concept="he" />
        <mention id="lpp_1943.639" variable="p" concept="prince" />
        <mention id="lpp_1943.641" variable="p" concept="prince" />
        <mention id="lpp_1943.643" variable="p" concept="prince" />
        <mention id="lpp_1943.646" variable="p" concept="prince" />
        <mention id="lpp_1943.647" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.638" variable="d" concept="drink-01" />
        <mention id="lpp_1943.639" variable="d2" concept="drink-01" />
        <implicitrole id="lpp_1943.640" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="lpp_1943.644" variable="d" concept="drink-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.640" variable="f" concept="forget-01" />
        <mention id="lpp_1943.641" variable="f" concept="forget-01" />
        <mention id="lpp_1943.642" variable="f" concept="forget-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.642" variable="s" concept="shame-01" />
        <mention id="lpp_1943.643" variable="s" concept="shame-01" />
        <mention id="lpp_1943.644" variable="s" concept="shame-01" />
      </identchain>
    </identity>
  </relations>
</document>
